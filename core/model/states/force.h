/* The state of the force powers. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    bool pushing;
    Vec3 push_start; /* in the room */
    int grab;        /* the number of the grab that the hand keeps up; 0 if none */
} VrForceHand;

typedef struct {
    VrForceHand hands[VR_HAND_COUNT];
    int grabs_made;
} VrForceState;

/* Part of every item. */
typedef struct {
    int grab;   /* the number of the last force grab that took it */
    Pose place; /* in that hand's frame, in room units */
} VrForceHold;
