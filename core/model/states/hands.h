/* The state of a hand: its buttons, and what it holds or draws. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    unsigned down;     /* VR_BUTTON_FLAGs */
    unsigned pressed;  /* went down at this sample, and no mechanic has taken the press */
    unsigned released; /* went up at this sample */

    VrHandle item;
    bool in_palm;      /* the hand itself took the item; otherwise a mechanic holds it from afar */
    double item_scale; /* the item's scale over the rig's */
    bool aimed;        /* a mechanic has turned the item to `aim`, whatever its grip */
    Quat aim;
    size_t pickup_sample;
    size_t last_release_sample;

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
} VrString;
