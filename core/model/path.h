/* Where a target is: a function of time alone. */
#pragma once

#include "core/model/scene.h"

/* A stretch of a path with one velocity. */
typedef struct {
    double start_time;
    double end_time; /* may be INFINITY */
    Vec3 start;
    Vec3 velocity;
} VrLeg;

VrLeg vr_target_leg(const VrTarget *target, double time);

static inline Vec3 vr_leg_position(const VrLeg *leg, double time)
{
    return vec3_add_scaled(leg->start, leg->velocity, time - leg->start_time);
}

Pose vr_target_pose(const VrTarget *target, double time);
