/* A blade marks the world where it enters, and then at even distances as it is drawn along. */
#pragma once

#include "core/mechanics/saber/stroke.h"
#include "core/physics/grid.h"

/* `solids` are those that the stroke may touch. */
void vr_burn_world(VrRun *run, const VrStroke *stroke, const VrSwing *swing, VrFound solids);
