/* Items going into hands and out of them, for any mechanic. */
#pragma once

#include "core/physics/items.h"

/* NULL if the hand is empty. */
static inline VrItem *vr_held_item(const VrRun *run, VrDevice hand)
{
    return vr_item(run, run->state->hands[hand].item);
}

/* The same, but NULL for an item that is held from afar. */
static inline VrItem *vr_item_in_palm(const VrRun *run, VrDevice hand)
{
    return run->state->hands[hand].in_palm ? vr_held_item(run, hand) : NULL;
}

/* Whether the hand's item is a spear that is turned round. */
bool vr_is_flipped(const VrRun *run, VrDevice hand);

/* Where the hand's item belongs now. */
Pose vr_grip_pose(const VrRun *run, VrDevice hand);

/* Where it is now: an item may swim behind that place, or be kept from it by the world. */
Pose vr_carried_pose(const VrRun *run, VrDevice hand);

/* Notes that the hand's item swims at `pose`. */
void vr_set_lag(VrRun *run, VrDevice hand, Pose pose);

/* Drives a body along the way of the hand's item in this tick. One that is far behind jumps. */
void vr_chase_grip(VrRun *run, VrDevice hand, VrItem *body, Pose from, Pose to);

/* Puts an item into an empty hand, out of the air or the other hand. */
void vr_take_item(VrRun *run, VrDevice hand, VrItem *item);

/* The same with a new copy of one of the scene's items, made at the player's size. */
void vr_take_new_item(VrRun *run, VrDevice hand, int spec, int copy);

/* Frees an item, from a hand or from nowhere, to fly from the next tick on. */
void vr_set_flying(VrRun *run, VrItem *item, Velocity velocity);

typedef struct {
    VrDevice hand;
    VrKind weapon;
    Velocity velocity;
    double hand_speed; /* NAN unless it is thrown */
    bool is_attempt;
    bool is_drop; /* it was not thrown, so a spear gets no aim assist */
    bool tracking_lost;
} VrRelease;

/* Frees an item, opens its attempt and emits `release`. */
void vr_release_item(VrRun *run, VrItem *item, const VrRelease *release);
