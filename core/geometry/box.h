/* Distances to an upright box at the origin, which may be as thin as a segment or a point. The
 * box is the second shape of each separation, and is given by its half extents. */
#pragma once

#include "core/geometry/distance.h"

/* A shorter length, in metres, is rounding. */
#define VR_ROUNDING 1e-12

/* Takes a point inside the box out by the nearest face. */
VrSeparation vr_leave_box(Vec3 point, Vec3 half);

static inline Vec3 vr_clamp_to_box(Vec3 point, Vec3 half)
{
    return vec3_min(vec3_max(point, vec3_scale(half, -1)), half);
}

static inline VrSeparation vr_point_to_box(Vec3 point, Vec3 half)
{
    Vec3 nearest = vr_clamp_to_box(point, half);
    Vec3 away = vec3_sub(point, nearest);
    double distance = vec3_length(away);
    if (distance < VR_ROUNDING) {
        return vr_leave_box(point, half);
    }
    return (VrSeparation){distance, nearest, vec3_scale(away, 1 / distance)};
}

/* `shape` is a capsule or a box, whose rounding is left out. */
VrSeparation vr_core_to_box(const VrShape *shape, const Pose *pose, Vec3 half);
