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

double units_per_metre(LengthUnit unit);

/* A position or a velocity. */
Vec3 convention_vector(const Convention *convention, const double numbers[3]);
Vec3 convention_spin(const Convention *convention, const double numbers[3]);

/* Not normalised. */
Quat convention_quaternion(const Convention *convention, const double numbers[4]);
Quat convention_euler(const Convention *convention, const double numbers[3]);
double convention_yaw_degrees(const Convention *convention, double yaw);
