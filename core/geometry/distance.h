/* The one distance query. */
#pragma once

#include "core/geometry/shape.h"

typedef struct {
    double distance; /* between the surfaces; 0 or less if the shapes overlap */
    Vec3 point;      /* on the second shape's surface */
    Vec3 normal;     /* of unit length, from the second shape toward the first */
} VrSeparation;

/* Only the second shape may be a plane. */
VrSeparation vr_distance(const VrShape *first, const Pose *first_pose, const VrShape *second,
                         const Pose *second_pose);
