/* Moves the items through one tick, before any sweep cuts a step short. */
#pragma once

#include "core/physics/workspace.h"

/* Notes where each moving item starts the tick. */
void vr_begin_physics(VrRun *run);

void vr_step_physics(VrRun *run);

/* Sets a chasing item's velocity for this tick: that of a goal which goes from `goal_before` to
 * `goal`, plus enough to make good its lag at `rate` per second. */
void vr_chase(const VrRun *run, VrItem *item, Pose goal_before, Pose goal, double rate);
