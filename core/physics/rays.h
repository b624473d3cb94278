/* Lines of sight through the world, the targets and the items. */
#pragma once

#include "core/physics/colliders.h"

typedef struct {
    VrCollider collider;
    VrMeeting meeting;
} VrRayHit;

/* Says which colliders a ray can meet. */
typedef bool VrRayFilter(const VrRun *run, VrCollider collider, const void *context);

/* The first collider that `accept` lets the line from `start` to `end` meet, now. */
bool vr_cast_into_world(const VrRun *run, Vec3 start, Vec3 end, VrRayFilter *accept,
                        const void *context, VrRayHit *hit);
