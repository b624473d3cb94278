/* Distances to an upright box at the origin, which may be as thin as a segment or a point. The
 * box is the second shape of each separation, and is given by its half extents. */
#pragma once

#include "core/geometry/distance.h"

VrSeparation vr_point_to_box(Vec3 point, Vec3 half);

/* `shape` is a capsule or a box, whose rounding is left out. */
VrSeparation vr_core_to_box(const VrShape *shape, const Pose *pose, Vec3 half);
