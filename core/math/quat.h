/* Rotations, with Unity's conventions. Angles are radians. */
#pragma once

#include "core/math/vec3.h"

typedef struct {
    double x, y, z, w;
} Quat;

#define QUAT_IDENTITY ((Quat){0, 0, 0, 1})

static inline double quat_dot(Quat a, Quat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

static inline Quat quat_inverse(Quat rotation)
{
    return (Quat){-rotation.x, -rotation.y, -rotation.z, rotation.w};
}

/* Turns by `b`, then by `a`. */
static inline Quat quat_multiply(Quat a, Quat b)
{
    return (Quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                  a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

/* The turn, in world axes, that takes `from` to `to`. */
static inline Quat quat_between(Quat from, Quat to)
{
    return quat_multiply(to, quat_inverse(from));
}

static inline Vec3 quat_rotate(Quat rotation, Vec3 vector)
{
    Vec3 axis = {rotation.x, rotation.y, rotation.z};
    Vec3 twice = vec3_scale(vec3_cross(axis, vector), 2);
    return vec3_add(vec3_add_scaled(vector, twice, rotation.w), vec3_cross(axis, twice));
}

static inline Vec3 quat_unrotate(Quat rotation, Vec3 vector)
{
    return quat_rotate(quat_inverse(rotation), vector);
}

/* A rotation's local axes, in world axes. */
typedef struct {
    Vec3 right, up, forward;
} Axes;

static inline Axes quat_axes(Quat rotation)
{
    double x = rotation.x;
    double y = rotation.y;
    double z = rotation.z;
    double w = rotation.w;
    return (Axes){{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
                  {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
                  {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}};
}

static inline Vec3 quat_forward(Quat rotation)
{
    return quat_axes(rotation).forward;
}

/* Keeps the bits of one whose length is within 1e-12 of 1, so that a written rotation reads back
 * unchanged. The length must not be 0. */
static inline Quat quat_normalize(Quat rotation)
{
    double squared = quat_dot(rotation, rotation);
    if (fabs(squared - 1) <= 2e-12) {
        return rotation;
    }
    double factor = 1 / sqrt(squared);
    return (Quat){rotation.x * factor, rotation.y * factor, rotation.z * factor,
                  rotation.w * factor};
}

/* Turns by `turn` (axis times angle) to first order, as rigid-body engines do. */
static inline Quat quat_nudge(Quat rotation, Vec3 turn)
{
    return quat_normalize(quat_multiply((Quat){turn.x / 2, turn.y / 2, turn.z / 2, 1}, rotation));
}

/* Axis times angle, the short way round; quat_exp is its inverse. */
Vec3 quat_log(Quat rotation);
Quat quat_exp(Vec3 turn);

/* Goes the short way; `fraction` is clamped to 0 to 1. */
Quat quat_slerp(Quat from, Quat to, double fraction);

/* Turns about Z, then X, then Y. */
Quat quat_from_euler(Vec3 angles);
Quat quat_from_euler_degrees(Vec3 degrees);
Vec3 quat_to_euler(Quat rotation);
Quat quat_from_yaw(double yaw);
Quat quat_from_axes(Axes axes);

/* Unity's LookRotation. */
Quat quat_look(Vec3 forward, Vec3 up);
