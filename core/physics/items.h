/* The items' slots, and every change of an item's motion or holder. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/physics/workspace.h"

/* NULL if the handle names none, or one that has been removed. */
static inline VrItem *vr_item(const VrRun *run, VrHandle handle)
{
    VrItem *item = &run->state->items[handle.slot];
    return item->generation == handle.generation && item->motion != VR_UNUSED ? item : NULL;
}

static inline int vr_slot(const VrRun *run, const VrItem *item)
{
    return (int)(item - run->state->items);
}

static inline VrHandle vr_handle(const VrRun *run, const VrItem *item)
{
    return item ? (VrHandle){vr_slot(run, item), item->generation} : VR_NO_ITEM;
}

/* Whether physics moves it in this tick. */
static inline bool vr_is_stepped(const VrRun *run, const VrItem *item)
{
    return vr_is_moving(item) && item->first_tick <= run->state->tick;
}

/* What the scenario says of it; its kind's defaults if a mechanic made it. */
VrItemSpec vr_item_spec(const VrRun *run, const VrItem *item);

/* Its own shape or its kind's, before any scale. */
VrShape vr_natural_shape(const VrParams *params, const VrItemSpec *spec);

/* Between ticks only, as it may move the state: makes room for `count` more items. */
void vr_reserve_items(VrRun *run, int count);

/* A new item is flying, at rest, and is first stepped in the next tick. */
VrItem *vr_add_scene_item(VrRun *run, int spec, int copy, Pose pose, double scale);
VrItem *vr_make_item(VrRun *run, VrKind kind, Pose pose, double scale);
VrItem *vr_add_item_like(VrRun *run, const VrItem *original, VrThing name);

/* Its attempt, if it has one, must be settled first. */
void vr_remove_item(VrRun *run, VrItem *item);

/* Wakes what rested on it, if it stops being solid. That is a search: see vr_nearby. */
void vr_set_motion(VrRun *run, VrItem *item, VrMotion motion);

/* Gives it to a hand, out of any other; VR_NO_HAND takes it from its holder. */
void vr_set_holder(VrRun *run, VrItem *item, VrDevice hand);

/* Puts it there without sweeping the way. */
void vr_place_item(VrRun *run, VrItem *item, Pose pose);

/* Tells the broad phase and the hash that its pose has changed since `previous_pose`. */
void vr_item_moved(VrRun *run, VrItem *item);

/* Tells the hash that something else on its row has. */
static inline void vr_item_changed(VrRun *run, const VrItem *item)
{
    vr_slots_put(&run->workspace->changed, vr_slot(run, item), true);
}

void vr_scale_item(VrItem *item, double scale);
void vr_set_expiry(VrRun *run, VrItem *item, double time);
void vr_wake(VrRun *run, VrItem *item);
void vr_wake_around(VrRun *run, const VrShape *shape, const Pose *pose);

/* Leaves a projectile where it is. Beyond `items.maxSpent`, the oldest spent one goes. */
void vr_spend_item(VrRun *run, VrItem *item);

/* Its motion over this tick. */
VrSweep vr_item_sweep(const VrRun *run, const VrItem *item);

/* Fills a new workspace from the state. */
void vr_index_items(VrRun *run);
