/* From a recording's own axes and units to Unity's frame, metres and radians. */
#pragma once

#include "core/math/pose.h"

#include <stdbool.h>

typedef enum { AXES_UNITY, AXES_OPENXR, AXES_UNREAL, AXES_BLENDER, AXES_COUNT } AxesKind;
typedef enum { UNIT_METRES, UNIT_CENTIMETRES, UNIT_MILLIMETRES, UNIT_COUNT } LengthUnit;

/* All NULL-terminated. */
extern const char *const axes_names[];
extern const char *const length_unit_names[];
extern const char *const euler_order_names[];

/* All zeroes is that of a native track. */
typedef struct {
    AxesKind axes;
    LengthUnit unit;
    bool uses_radians;       /* for Euler angles and yaw; angular velocity is always in rad/s */
    bool has_w_first;        /* of a quaternion's four numbers */
    const char *euler_order; /* of the turns about the file's fixed axes; NULL for the engine's */
} Convention;

static inline bool is_right_handed(const Convention *convention)
{
    return convention->axes == AXES_OPENXR || convention->axes == AXES_BLENDER;
}

/* Here and below, a mirrored 0 is a subtraction's +0: the bits that a native track would hold. */
static inline Vec3 swap_axes(AxesKind axes, const double numbers[3])
{
    switch (axes) {
    case AXES_OPENXR:
        return (Vec3){numbers[0], numbers[1], 0 - numbers[2]};
    case AXES_UNREAL:
        return (Vec3){numbers[1], numbers[2], numbers[0]};
    case AXES_BLENDER:
        return (Vec3){numbers[0], numbers[2], numbers[1]};
    default:
        return (Vec3){numbers[0], numbers[1], numbers[2]};
    }
}

static inline double units_per_metre(LengthUnit unit)
{
    static const double per_metre[UNIT_COUNT] = {1, 100, 1000};
    return per_metre[unit];
}

/* A position or a velocity. */
static inline Vec3 convention_vector(const Convention *convention, const double numbers[3])
{
    Vec3 vector = swap_axes(convention->axes, numbers);
    if (convention->unit == UNIT_METRES) {
        return vector;
    }
    double per_metre = units_per_metre(convention->unit);
    return (Vec3){vector.x / per_metre, vector.y / per_metre, vector.z / per_metre};
}

/* A mirror reverses the sense of a turn. */
static inline Vec3 convention_spin(const Convention *convention, const double numbers[3])
{
    Vec3 axis = swap_axes(convention->axes, numbers);
    return is_right_handed(convention) ? vec3_sub(VEC3_ZERO, axis) : axis;
}

/* Not normalised. */
static inline Quat convention_quaternion(const Convention *convention, const double numbers[4])
{
    Vec3 axis = convention_spin(convention, numbers + convention->has_w_first);
    return (Quat){axis.x, axis.y, axis.z, numbers[convention->has_w_first ? 0 : 3]};
}

Quat convention_euler(const Convention *convention, const double numbers[3]);
double convention_yaw_degrees(const Convention *convention, double yaw);
