/* An empty hand pushes or holds the bodies in a box, from afar. */
#pragma once

#include "core/model/run.h"

/* Both at a sample. */
void vr_force_push(VrRun *run, VrDevice hand);
void vr_force_grab(VrRun *run, VrDevice hand);

/* Before physics: grabbed bodies chase their places. */
void vr_drive_force_grab(VrRun *run, VrDevice hand);
