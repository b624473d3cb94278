/* All that changes in a run: one block of plain data, so that a snapshot is a copy. */
#pragma once

#include "core/model/item.h"
#include "core/model/measures.h"
#include "core/model/path.h"
#include "core/model/states/force.h"
#include "core/model/states/hands.h"
#include "core/model/states/saber.h"
#include "core/model/states/shrink.h"
#include "core/model/states/table.h"
#include "core/model/states/telekinesis.h"
#include "core/model/states/weapons.h"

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
    bool alive;
    double health;
    int coins; /* in a carrier's sack */
    VrLeg leg;
    VrCuts cuts;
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

    VrWeaponsState weapons;
    VrSaberState saber;
    VrForceState force;
    VrShrinkState shrink;
    VrTableState table;
    VrTelekinesisState telekinesis;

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
