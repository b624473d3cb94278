/* Vectors in Unity's frame: left-handed, X right, Y up, Z forward. */
#pragma once

#include "core/math/scalar.h"

typedef struct {
    double x, y, z;
} Vec3;

#define VEC3_ZERO ((Vec3){0, 0, 0})
#define VEC3_RIGHT ((Vec3){1, 0, 0})
#define VEC3_UP ((Vec3){0, 1, 0})
#define VEC3_FORWARD ((Vec3){0, 0, 1})

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 vector, double factor)
{
    return (Vec3){vector.x * factor, vector.y * factor, vector.z * factor};
}

static inline Vec3 vec3_add_scaled(Vec3 start, Vec3 step, double factor)
{
    return vec3_add(start, vec3_scale(step, factor));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double fraction)
{
    return vec3_add_scaled(from, vec3_sub(to, from), fraction);
}

static inline Vec3 vec3_min(Vec3 a, Vec3 b)
{
    return (Vec3){vr_min(a.x, b.x), vr_min(a.y, b.y), vr_min(a.z, b.z)};
}

static inline Vec3 vec3_max(Vec3 a, Vec3 b)
{
    return (Vec3){vr_max(a.x, b.x), vr_max(a.y, b.y), vr_max(a.z, b.z)};
}

static inline Vec3 vec3_abs(Vec3 vector)
{
    return (Vec3){fabs(vector.x), fabs(vector.y), fabs(vector.z)};
}

static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length_squared(Vec3 vector)
{
    return vec3_dot(vector, vector);
}

static inline double vec3_length(Vec3 vector)
{
    return sqrt(vec3_length_squared(vector));
}

static inline double vec3_distance(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* The direction of `vector`, or `fallback` if it has none. */
static inline Vec3 vec3_unit_or(Vec3 vector, Vec3 fallback)
{
    double length = vec3_length(vector);
    return length > 1e-12 ? vec3_scale(vector, 1 / length) : fallback;
}

static inline Vec3 vec3_limit(Vec3 vector, double max_length)
{
    double squared = vec3_length_squared(vector);
    return squared > max_length * max_length ? vec3_scale(vector, max_length / sqrt(squared))
                                             : vector;
}

static inline Vec3 vec3_horizontal(Vec3 vector)
{
    return (Vec3){vector.x, 0, vector.z};
}

static inline double vec3_angle(Vec3 a, Vec3 b)
{
    return vr_atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}
