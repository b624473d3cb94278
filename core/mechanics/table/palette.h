/* Buttons and their palettes, which live in the room. */
#pragma once

#include "core/model/run.h"

/* The hand that holds a button's palette, or VR_NO_HAND. */
VrDevice vr_palette_holder(const VrRun *run, int button);

/* The building on the other hand's palette, or else the button, that is within this hand's reach.
 */
VrHover vr_control_at(const VrRun *run, VrDevice hand);
