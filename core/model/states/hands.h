/* The state of a hand: its buttons, and what it holds or draws. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef enum {
    VR_LATCH_NONE,
    VR_LATCH_CLOSED,
    VR_LATCH_OPENED, /* the item goes as soon as the grab button is up */
} VrLatch;

typedef struct {
    unsigned down;     /* VR_BUTTON_FLAGs */
    unsigned pressed;  /* went down at this sample, and no mechanic has taken the press */
    unsigned released; /* went up at this sample */

    VrHandle item;
    bool in_palm;      /* the hand itself took the item; otherwise a mechanic holds it from afar */
    double item_scale; /* the item's scale over the rig's */
    bool aimed;        /* a mechanic has turned the item to `aim`, whatever its grip */
    Quat aim;          /* in the room */
    VrLatch latch;
    size_t pickup_sample;
    size_t last_release_sample;

    /* As the item was last carried. */
    Pose gripped; /* its place in the hand, in the world */
    Pose lag;     /* where it swims behind that: in that frame, and in room units */
    bool turned;  /* it was aimed or flipped */
    bool snapped; /* it came there by a jump */
    double collide_until;

    VrHandle highlighted;
    int refill_spec; /* VR_NONE if a press brings nothing */
    int refill_copies;

    VrHandle follower;
    VrHandle followed;
} VrHand;

/* The string as it was at the last sample on which it was held. */
typedef struct {
    bool nocked;
    VrHandle bow;
    Vec3 origin, direction;
    double draw; /* in room units */
    bool tracking_lost;

    /* The longbow turns toward its aim over time, and takes time to reload. */
    Quat rotation, nocked_rotation;
    double nocked_time;
    double ready_time;
} VrString;
