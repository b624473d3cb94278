/* The state of the spear, the bomb and what has stuck. It starts as zeroes. */
#pragma once

#include "core/math/pose.h"
#include "core/model/handle.h"

typedef struct {
    bool spears_in_flight; /* there may be some; without it, no tick looks for them */
    bool stuck_in_bodies;  /* likewise */
    double bomb_ready_time;
} VrWeaponsState;

/* Part of every item: a spear's aim assist. */
typedef struct {
    bool armed; /* it was thrown or launched, not dropped */
    bool locked;
    int target;
    double speed; /* at the lock */
} VrHoming;

typedef enum {
    VR_HOST_FIXED,
    VR_HOST_BODY,   /* an item or a lid */
    VR_HOST_WALKER, /* a target with a path */
} VrHostKind;

/* Part of every item: what a spent projectile is stuck in. */
typedef struct {
    VrHostKind kind;
    int host; /* a VrCollider */
    VrHandle host_item;
    Pose host_pose; /* when the projectile last followed it */
    Pose place;     /* in the host's frame */
} VrLodging;
