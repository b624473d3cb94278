/* One view of the world's solids, the living targets and the items. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/physics/workspace.h"

static inline VrCollider vr_target_collider(const VrRun *run, int target)
{
    return run->scene->solid_count + target;
}

static inline VrCollider vr_item_collider(const VrRun *run, const VrItem *item)
{
    return run->scene->solid_count + run->scene->target_count + (int)(item - run->state->items);
}

static inline bool vr_collider_is_world(const VrRun *run, VrCollider collider)
{
    return collider < run->scene->solid_count;
}

/* VR_NONE if it is no target. */
static inline int vr_collider_target(const VrRun *run, VrCollider collider)
{
    int target = collider - run->scene->solid_count;
    return target >= 0 && target < run->scene->target_count ? target : VR_NONE;
}

/* NULL if it is no item. */
static inline VrItem *vr_collider_item(const VrRun *run, VrCollider collider)
{
    int slot = collider - run->scene->solid_count - run->scene->target_count;
    return slot >= 0 ? &run->state->items[slot] : NULL;
}

/* The colliders that may be within `bounds` during this tick, in rising order, until the next
 * search. Which others come along depends on the workspace, so test each one exactly. Items whose
 * motion is VR_HELD, or that are in a walker, are never found. */
static inline VrFound vr_nearby(const VrRun *run, VrBounds bounds)
{
    return vr_grid_search(run->workspace->grid, &bounds);
}

/* The same for what an item may touch, where it is or on its latest step. */
static inline VrFound vr_neighbours(const VrRun *run, const VrItem *item)
{
    return vr_grid_neighbours(run->workspace->grid, vr_item_collider(run, item));
}

VrThing vr_collider_name(const VrRun *run, VrCollider collider);
VrSurface vr_collider_surface(const VrRun *run, VrCollider collider);
const VrShape *vr_collider_shape(const VrRun *run, VrCollider collider);

/* Items are where physics last put them; `time` places targets. */
Pose vr_collider_pose(const VrRun *run, VrCollider collider, double time);

/* Its motion over this tick, once physics has stepped. */
VrSweep vr_collider_sweep(const VrRun *run, VrCollider collider);
