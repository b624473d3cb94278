/* The targets' lives: they appear, walk their paths, are hurt, and go. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/physics/workspace.h"

static inline VrThing vr_target_name(int target)
{
    return (VrThing){VR_THING_TARGET, target, 0};
}

/* Brings in the targets that appear in this tick, and moves the living on to its end. */
void vr_advance_targets(VrRun *run);

/* Takes away those whose time is over, at the tick's end. */
void vr_retire_targets(VrRun *run);

/* `time` is within this tick. */
bool vr_target_is_alive(const VrRun *run, int target, double time);

Pose vr_target_pose_at(const VrRun *run, int target, double time);
VrSweep vr_target_sweep(const VrRun *run, int target, double from, double to);

/* The targets that may be within `bounds` in this tick, in rising order, until the next such call.
 * Others may come along, dead ones too: all of `living`, where that is quicker than a search. */
VrFound vr_targets_near(const VrRun *run, VrBounds bounds);

/* Takes health, and emits `kill` when it is used up. That is a search: see vr_nearby. */
void vr_hurt_target(VrRun *run, int target, double damage, double time);

/* Fills a new workspace from the state. */
void vr_index_targets(VrRun *run);
