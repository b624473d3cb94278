/* Where the lids are now. */
#pragma once

#include "core/model/run.h"

/* A lid's index among the solids, which is also its collider. */
static inline int vr_lid_solid(const VrScene *scene, int lid)
{
    return scene->solid_count - scene->lid_count + lid;
}

static inline double vr_lid_angle(const VrRun *run, int lid)
{
    return run->scene->lids[lid].start_angle + run->state->telekinesis.lid_turns[lid];
}

static inline bool vr_lid_is_open(const VrRun *run, int lid)
{
    return vr_lid_angle(run, lid) >= run->params->lid_open_angle;
}

Pose vr_lid_pose(const VrRun *run, int lid);

/* Of any part of the world, lid or not. */
static inline Pose vr_solid_pose(const VrRun *run, int solid)
{
    int lid = solid - vr_lid_solid(run->scene, 0);
    return lid < 0 ? run->scene->solids[solid].pose : vr_lid_pose(run, lid);
}
