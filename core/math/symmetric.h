/* Symmetric 3 by 3 matrices, such as a body's inertia in world axes. */
#pragma once

#include "core/math/quat.h"

typedef struct {
    double xx, yy, zz, xy, xz, yz;
} Symmetric;

static inline Vec3 symmetric_times(const Symmetric *matrix, Vec3 vector)
{
    return (Vec3){matrix->xx * vector.x + matrix->xy * vector.y + matrix->xz * vector.z,
                  matrix->xy * vector.x + matrix->yy * vector.y + matrix->yz * vector.z,
                  matrix->xz * vector.x + matrix->yz * vector.y + matrix->zz * vector.z};
}

/* Adds weight * axis * axis^T. */
static inline void symmetric_add_axis(Symmetric *matrix, Vec3 axis, double weight)
{
    Vec3 weighted = vec3_scale(axis, weight);
    *matrix = (Symmetric){matrix->xx + weighted.x * axis.x, matrix->yy + weighted.y * axis.y,
                          matrix->zz + weighted.z * axis.z, matrix->xy + weighted.x * axis.y,
                          matrix->xz + weighted.x * axis.z, matrix->yz + weighted.y * axis.z};
}

/* The matrix that has these values along a rotation's axes. */
static inline Symmetric symmetric_along(Quat rotation, Vec3 values)
{
    Symmetric matrix = {values.x, values.x, values.x, 0, 0, 0};
    if (values.y != values.x || values.z != values.x) {
        Axes axes = quat_axes(rotation);
        symmetric_add_axis(&matrix, axes.up, values.y - values.x);
        symmetric_add_axis(&matrix, axes.forward, values.z - values.x);
    }
    return matrix;
}

static inline Symmetric symmetric_inverse(const Symmetric *matrix)
{
    double xx = matrix->yy * matrix->zz - matrix->yz * matrix->yz;
    double xy = matrix->xz * matrix->yz - matrix->xy * matrix->zz;
    double xz = matrix->xy * matrix->yz - matrix->xz * matrix->yy;
    double factor = 1 / (matrix->xx * xx + matrix->xy * xy + matrix->xz * xz);
    return (Symmetric){xx * factor,
                       (matrix->xx * matrix->zz - matrix->xz * matrix->xz) * factor,
                       (matrix->xx * matrix->yy - matrix->xy * matrix->xy) * factor,
                       xy * factor,
                       xz * factor,
                       (matrix->xy * matrix->xz - matrix->xx * matrix->yz) * factor};
}
