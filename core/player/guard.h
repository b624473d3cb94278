/* What stands in the way of incoming projectiles: held shields, and the player's own body. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/model/run.h"

typedef enum { VR_PART_HEAD, VR_PART_TORSO, VR_PART_COUNT } VrBodyPart;

/* A projectile that the player did not throw, shoot or deflect. */
static inline bool vr_is_incoming(const VrItem *item)
{
    return item->live && item->thrower == VR_NO_HAND;
}

/* Whether there is a body or a held shield at all. */
bool vr_has_guard(const VrRun *run);

/* Holds them all throughout this tick. */
VrBounds vr_guard_bounds(const VrRun *run);

typedef struct {
    double fraction; /* of the tick */
    Vec3 point;
    Vec3 normal;          /* toward the projectile */
    Vec3 velocity;        /* of what it meets */
    const VrItem *shield; /* NULL if it is the body */
    VrBodyPart part;
} VrGuarding;

/* The first of these that an incoming item meets in this tick, once physics has stepped. */
bool vr_find_guarding(const VrRun *run, const VrItem *item, VrGuarding *guarding);
