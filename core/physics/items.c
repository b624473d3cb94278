#include "core/physics/items.h"

#include "core/physics/colliders.h"
#include "core/physics/flight.h"

#include <stdlib.h>

VrItemSpec vr_item_spec(const VrRun *run, const VrItem *item)
{
    return item->spec == VR_NONE ? vr_default_item(item->kind) : run->scene->items[item->spec];
}

static inline Vec3 bulge_of(const VrRun *run, const VrItem *item)
{
    bool flew =
        item->motion == VR_FLYING && !item->chasing && item->stopped_tick != run->state->tick;
    return flew ? vr_flight_bulge(run->params, item->previous_velocity, item->velocity.linear)
                : VEC3_ZERO;
}

VrSweep vr_item_sweep(const VrRun *run, const VrItem *item)
{
    return (VrSweep){item->shape, item->previous_pose, item->pose, VEC3_ZERO, bulge_of(run, item)};
}

void vr_item_moved(VrRun *run, VrItem *item)
{
    vr_item_changed(run, item);
    if (item->motion == VR_HELD || vr_is_in_walker(item)) {
        vr_grid_remove(run->workspace->grid, vr_item_collider(run, item));
        return;
    }
    VrBounds bounds =
        vr_step_bounds(&item->shape, &item->previous_pose, &item->pose, bulge_of(run, item));
    /* Twice the margin, as a box's corners reach further than its faces when it is grown. */
    bounds = vr_bounds_widen(bounds, 2 * VR_MAX_CONTACT_MARGIN);
    vr_grid_place(run->workspace->grid, vr_item_collider(run, item), &bounds);
}

void vr_place_item(VrRun *run, VrItem *item, Pose pose)
{
    item->pose = pose;
    item->previous_pose = pose;
    item->previous_velocity = item->velocity.linear;
    vr_item_moved(run, item);
}

static void file_slot(VrRun *run, const VrItem *item)
{
    VrWorkspace *workspace = run->workspace;
    int slot = vr_slot(run, item);
    bool used = item->motion != VR_UNUSED;
    vr_slots_put(&workspace->unused, slot, !used);
    vr_slots_put(&workspace->used, slot, used);
    vr_slots_put(&workspace->changed, slot, used);
    vr_slots_put(&workspace->moving, slot, vr_is_moving(item));
    vr_slots_put(&workspace->expiring, slot, used && item->expiry < INFINITY);
    vr_slots_put(&workspace->spent, slot, item->spent_tick != 0);
}

void vr_index_items(VrRun *run)
{
    for (int slot = 0; slot < run->state->item_capacity; slot++) {
        VrItem *item = &run->state->items[slot];
        file_slot(run, item);
        run->workspace->unused_count += item->motion == VR_UNUSED;
        run->workspace->spent_count += item->spent_tick != 0;
        if (item->motion != VR_UNUSED) {
            vr_item_moved(run, item);
        }
    }
}

void vr_reserve_items(VrRun *run, int count)
{
    if (run->workspace->unused_count < count) {
        VrState *larger = vr_state_copy(run->state, 2 * run->state->item_capacity + count);
        free(run->state);
        run->state = larger;
        vr_build_workspace(run);
    }
}

VrShape vr_natural_shape(const VrParams *params, const VrItemSpec *spec)
{
    if (spec->has_shape) {
        return spec->shape;
    }
    VrShape shape = vr_kinds[spec->kind].shape;
    if (spec->kind == VR_KIND_ARROW) {
        shape.radius = params->arrow_radius;
    } else if (spec->kind == VR_KIND_SPEAR) {
        shape.half_extents.z = params->spear_length / 2;
    }
    return shape;
}

static VrItem *add_item(VrRun *run, VrThing name, VrKind kind, int spec_index, Pose pose,
                        double scale)
{
    VrItem *item = &run->state->items[vr_next_slot(&run->workspace->unused, 0)];
    *item = (VrItem){.motion = VR_FLYING,
                     .generation = item->generation + 1,
                     .name = name,
                     .kind = kind,
                     .spec = spec_index,
                     .scale = scale,
                     .holder = VR_NO_HAND,
                     .thrower = VR_NO_HAND,
                     .first_tick = run->state->tick + 1,
                     .expiry = INFINITY};
    VrItemSpec spec = vr_item_spec(run, item);
    item->shape = vr_shape_scaled(vr_natural_shape(run->params, &spec), scale);
    item->mass = spec.mass > 0 ? spec.mass : run->params->kinds[kind].mass;
    run->workspace->unused_count--;
    file_slot(run, item);
    vr_place_item(run, item, pose);
    return item;
}

VrItem *vr_add_scene_item(VrRun *run, int spec, int copy, Pose pose, double scale)
{
    VrThing name = {VR_THING_ITEM, spec, copy};
    return add_item(run, name, run->scene->items[spec].kind, spec, pose, scale);
}

VrItem *vr_make_item(VrRun *run, VrKind kind, Pose pose, double scale)
{
    VrThing name = {VR_THING_MADE, (int)kind, ++run->state->items_made[kind]};
    return add_item(run, name, kind, VR_NONE, pose, scale);
}

VrItem *vr_add_item_like(VrRun *run, const VrItem *original, VrThing name)
{
    return add_item(run, name, original->kind, original->spec, original->pose, original->scale);
}

void vr_wake(VrRun *run, VrItem *item)
{
    if (item->motion == VR_ASLEEP) {
        item->motion = VR_TOUCHING;
        item->still_ticks = 0;
        file_slot(run, item);
    }
}

void vr_wake_around(VrRun *run, const VrShape *shape, const Pose *pose)
{
    const double reach = 2 * VR_MAX_CONTACT_MARGIN;
    VrFound nearby = vr_nearby(run, vr_bounds_widen(vr_shape_bounds(shape, pose), reach));
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *item = vr_collider_item(run, nearby.at[i]);
        if (item && item->motion == VR_ASLEEP &&
            vr_distance(&item->shape, &item->pose, shape, pose).distance <= reach) {
            vr_wake(run, item);
        }
    }
}

void vr_set_motion(VrRun *run, VrItem *item, VrMotion motion)
{
    bool was_solid = vr_is_solid(item);
    run->workspace->spent_count -= item->spent_tick != 0;
    item->spent_tick = 0;
    item->still_ticks = 0;
    item->motion = motion;
    file_slot(run, item);
    if (motion == VR_ASLEEP || motion == VR_STUCK) {
        item->velocity = VELOCITY_ZERO;
        vr_place_item(run, item, item->pose);
    } else if (motion != VR_UNUSED) {
        vr_item_moved(run, item);
    }
    if (was_solid && !vr_is_solid(item)) {
        vr_wake_around(run, &item->shape, &item->pose);
    }
}

void vr_set_holder(VrRun *run, VrItem *item, VrDevice hand)
{
    VrHand *hands = run->state->hands;
    if (item->holder != VR_NO_HAND) {
        hands[item->holder].item = VR_NO_ITEM;
        hands[item->holder].aimed = false;
        hands[item->holder].in_palm = false;
    }
    item->holder = hand;
    if (hand != VR_NO_HAND) {
        hands[hand].item = vr_handle(run, item);
    }
}

void vr_remove_item(VrRun *run, VrItem *item)
{
    vr_set_holder(run, item, VR_NO_HAND);
    vr_set_motion(run, item, VR_UNUSED);
    vr_grid_remove(run->workspace->grid, vr_item_collider(run, item));
    run->workspace->unused_count++;
    *VR_APPEND(run->removed) = item->name;
}

void vr_scale_item(VrItem *item, double scale)
{
    item->shape = vr_shape_scaled(item->shape, scale / item->scale);
    item->scale = scale;
}

void vr_set_expiry(VrRun *run, VrItem *item, double time)
{
    item->expiry = time;
    file_slot(run, item);
}

static VrItem *oldest_spent_item(const VrRun *run, VrItem *newest)
{
    VrItem *oldest = newest;
    VR_EACH_SLOT (slot, &run->workspace->spent) {
        VrItem *item = &run->state->items[slot];
        if (item->spent_tick < oldest->spent_tick) {
            oldest = item;
        }
    }
    return oldest;
}

void vr_spend_item(VrRun *run, VrItem *item)
{
    vr_set_motion(run, item, VR_STUCK);
    item->spent_tick = run->state->tick;
    file_slot(run, item);
    if (++run->workspace->spent_count > run->params->items_max_spent) {
        vr_remove_item(run, oldest_spent_item(run, item));
    }
}
