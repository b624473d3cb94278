/* A place and a rotation, and their rates of change. */
#pragma once

#include "core/math/quat.h"

typedef struct {
    Vec3 position;
    Quat rotation;
} Pose;

typedef struct {
    Vec3 linear;
    Vec3 angular; /* rad/s, in world axes */
} Velocity;

#define POSE_IDENTITY ((Pose){{0, 0, 0}, {0, 0, 0, 1}})
#define VELOCITY_ZERO ((Velocity){{0, 0, 0}, {0, 0, 0}})

static inline Vec3 pose_point(Pose pose, Vec3 local)
{
    return vec3_add(pose.position, quat_rotate(pose.rotation, local));
}

static inline Vec3 pose_local_point(Pose pose, Vec3 point)
{
    return quat_unrotate(pose.rotation, vec3_sub(point, pose.position));
}

/* Where `local`, given in `parent`'s frame, is. */
static inline Pose pose_compose(Pose parent, Pose local)
{
    return (Pose){pose_point(parent, local.position),
                  quat_multiply(parent.rotation, local.rotation)};
}

/* `pose` in `parent`'s frame. */
static inline Pose pose_relative(Pose parent, Pose pose)
{
    return (Pose){pose_local_point(parent, pose.position),
                  quat_multiply(quat_inverse(parent.rotation), pose.rotation)};
}

static inline Pose pose_interpolate(Pose from, Pose to, double fraction)
{
    return (Pose){vec3_lerp(from.position, to.position, fraction),
                  quat_slerp(from.rotation, to.rotation, fraction)};
}

/* The velocity of the point at `arm` from the centre. */
static inline Vec3 velocity_at(Velocity velocity, Vec3 arm)
{
    return vec3_add(velocity.linear, vec3_cross(velocity.angular, arm));
}
