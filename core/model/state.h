/* All that changes in a run: one block of plain data, so that a snapshot is a copy. */
#pragma once

#include "core/model/item.h"
#include "core/model/measures.h"
#include "core/model/path.h"

/* "Now" is the sample's time while samples are applied, and the tick's end afterwards. */
typedef struct {
    Pose room_pose;            /* now */
    Pose pose;                 /* now, in the world */
    Pose tick_start_room_pose; /* after a gap in this tick, the first pose beyond it */
    Vec3 velocity;             /* over the tick, in the world, without the rig's own motion */
    bool lost;
    bool jumped; /* there was a gap in this tick */
} VrDeviceState;

typedef struct {
    unsigned down;     /* VR_BUTTON_FLAGs */
    unsigned pressed;  /* went down at this sample, and no mechanic has taken the press */
    unsigned released; /* went up at this sample */

    VrHandle item;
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

typedef struct {
    bool alive;
    double health;
    VrLeg leg;
} VrTargetState;

typedef struct VrState {
    int64_t tick;
    double time; /* now */
    uint64_t hash;
    bool over;

    size_t next_sample;
    int next_launch;
    int next_target;

    VrRig rig;
    Quat rig_rotation;
    bool rig_moved;         /* in this tick */
    double gravity_divisor; /* 1, except while the world seems larger than it is */
    VrDeviceState devices[VR_DEVICE_COUNT];
    VrHand hands[VR_HAND_COUNT];
    VrString strings[VR_HAND_COUNT]; /* by the hand that draws */

    int attempts_made;
    int attempts_open;
    int items_made[VR_KIND_COUNT];
    VrTotals totals;

    int target_count;
    int item_capacity;
    VrItem items[]; /* followed by a VrTargetState for each of the scene's targets */
} VrState;

static inline VrTargetState *vr_target_states(VrState *state)
{
    return (VrTargetState *)(void *)&state->items[state->item_capacity];
}

/* Zeroed. Release it with free(). */
VrState *vr_state_new(int item_capacity, int target_count);

/* A copy with at least as many slots as the original. */
VrState *vr_state_copy(const VrState *state, int item_capacity);
