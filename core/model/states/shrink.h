/* The state of shrinking onto a tower. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

#define VR_CONTEXT_WORDS(WORD) \
    WORD(VR_OUT, "out") \
    WORD(VR_SHRINKING, "shrinking") WORD(VR_IN, "in") WORD(VR_GROWING, "growing")
typedef enum { VR_CONTEXT_WORDS(VR_WORD_ENUMERATOR) } VrContext;

/* How a change carries the player's eyes, as of the last tick. */
typedef struct {
    bool moving, arrived;
    Vec3 room_position; /* of the head at the press */
    Vec3 position;      /* of that point, in the world */
    double scale;
    Vec3 velocity; /* in room units */
} VrRide;

typedef struct {
    /* What the scene has, so that a stage without work costs nothing. */
    bool has_towers, has_carriers;
    int drops_left;

    VrContext context;
    double start_time; /* of the latest change */
    double progress;   /* eased: 0 while out, 1 while in */
    VrRig outer, inner;
    Vec3 floor_point; /* in the room, under the head at the press */
    VrHandle tower;
    double tower_mass; /* its own, while it is weighed down */
    VrRide ride;
} VrShrinkState;
