#include "core/physics/strikes.h"

#include "core/physics/colliders.h"
#include "core/physics/contacts.h"
#include "core/physics/items.h"
#include "core/physics/paring.h"
#include "core/physics/targets.h"

#include <stdlib.h>

static bool strikes_with_tip(const VrItem *item)
{
    return item->kind == VR_KIND_SPEAR && item->live;
}

VrSweep vr_striking_sweep(const VrRun *run, const VrItem *item)
{
    VrSweep sweep = vr_item_sweep(run, item);
    if (strikes_with_tip(item)) {
        sweep.shape = vr_sphere(0);
        sweep.offset.z = run->params->spear_length / 2 * item->scale;
    }
    return sweep;
}

static Vec3 velocity_in_tick(const VrItem *item, double fraction)
{
    return item->motion == VR_FLYING
               ? vec3_lerp(item->previous_velocity, item->velocity.linear, fraction)
               : item->velocity.linear;
}

static bool meet(const VrRun *run, const VrItem *item, const VrSweep *way, const VrSweep *other_way,
                 VrMeeting *meeting)
{
    if (item->turned_tick != run->state->tick) {
        return vr_time_of_impact(way, other_way, meeting);
    }
    VrSweep rest = vr_sweep_part(way, item->turned_fraction, 1);
    VrSweep other_rest = vr_sweep_part(other_way, item->turned_fraction, 1);
    if (!vr_time_of_impact(&rest, &other_rest, meeting)) {
        return false;
    }
    meeting->fraction = vr_lerp(item->turned_fraction, 1, meeting->fraction);
    return true;
}

/* Enemy fire passes through targets, such as the one that it comes from, until it is deflected. */
static bool spares_targets(const VrItem *item)
{
    return item->kind == VR_KIND_BOLT && item->thrower == VR_NO_HAND &&
           item->attempt.result.number == 0;
}

static bool strike_against(const VrRun *run, const VrItem *item, const VrSweep *way,
                           VrCollider collider, VrStrike *strike)
{
    const VrItem *other = vr_collider_item(run, collider);
    if (other && !vr_items_collide(run, item, other)) {
        return false;
    }
    VrSweep other_way = vr_collider_sweep(run, collider);
    VrMeeting meeting;
    VrSweep pared = *way;
    if (!vr_pare_if_touching(item, &pared, other, &other_way) ||
        !meet(run, item, &pared, &other_way, &meeting)) {
        return false;
    }
    Vec3 point = meeting.separation.point;
    Vec3 velocity = velocity_in_tick(item, meeting.fraction);
    Vec3 other_velocity = vec3_scale(vec3_sub(other_way.to.position, other_way.from.position),
                                     run->params->physics_rate);
    Vec3 arm = vec3_sub(point, vec3_lerp(way->from.position, way->to.position, meeting.fraction));
    Vec3 closing =
        vec3_sub(other_velocity, velocity_at((Velocity){velocity, item->velocity.angular}, arm));
    *strike = (VrStrike){.fraction = meeting.fraction,
                         .slot = vr_slot(run, item),
                         .other = collider,
                         .point = point,
                         .normal = meeting.separation.normal,
                         .velocity = velocity,
                         .closing_speed = vec3_dot(closing, meeting.separation.normal),
                         .lift = vr_excess_depth(&way->shape, &pared.shape),
                         .swept = true};
    int target = vr_collider_target(run, collider);
    if (target != VR_NONE) {
        return !spares_targets(item) &&
               vr_target_is_alive(run, target, vr_time_in_tick(run, meeting.fraction));
    }
    /* A projectile let go inside something may leave it. */
    return meeting.fraction > 0 || !item->live ||
           vec3_dot(vec3_sub(other_velocity, velocity), strike->normal) >= 0;
}

static bool comes_before(const VrRun *run, const VrStrike *a, const VrStrike *b)
{
    if (a->fraction != b->fraction) {
        return a->fraction < b->fraction;
    }
    return vr_compare_ids(vr_id(run->scene, vr_collider_name(run, a->other)),
                          vr_id(run->scene, vr_collider_name(run, b->other))) < 0;
}

bool vr_find_strike(const VrRun *run, const VrItem *item, VrStrike *strike)
{
    VrFound nearby = vr_neighbours(run, item);
    if (nearby.count == 0 && !strikes_with_tip(item)) {
        return false;
    }
    VrSweep way = vr_striking_sweep(run, item);
    if (strikes_with_tip(item)) {
        nearby = vr_nearby(run, vr_sweep_bounds(&way));
    }
    bool found = false;
    for (size_t i = 0; i < nearby.count; i++) {
        VrStrike candidate;
        if (strike_against(run, item, &way, nearby.at[i], &candidate) &&
            (!found || comes_before(run, &candidate, strike))) {
            *strike = candidate;
            found = true;
        }
    }
    return found;
}

static bool could_tunnel(const VrRun *run, const VrItem *item)
{
    if (item->motion == VR_FLYING || item->live ||
        vr_slots_has(&run->workspace->outrun, vr_slot(run, item))) {
        return true;
    }
    double safe_speed = vr_safe_step(&item->shape) * run->params->physics_rate;
    double swing_squared =
        vec3_length_squared(item->velocity.angular) * vec3_length_squared(item->shape.half_extents);
    return vec3_length_squared(item->velocity.linear) + swing_squared > safe_speed * safe_speed;
}

void vr_sweep_items(VrRun *run)
{
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        const VrItem *item = &run->state->items[slot];
        VrStrike strike;
        if (vr_is_stepped(run, item) && could_tunnel(run, item) &&
            vr_find_strike(run, item, &strike)) {
            *VR_APPEND(run->workspace->strikes) = strike;
        }
    }
}

static int compare_strikes(const void *first, const void *second)
{
    const VrStrike *a = first;
    const VrStrike *b = second;
    if (a->fraction != b->fraction) {
        return a->fraction < b->fraction ? -1 : 1;
    }
    if (a->slot != b->slot) {
        return vr_compare_ids(a->id, b->id);
    }
    return a->other != b->other ? a->other - b->other : (int)a->swept - (int)b->swept;
}

void vr_stop_item(VrRun *run, VrItem *item, double fraction)
{
    VrSweep way = vr_item_sweep(run, item);
    item->velocity.linear = velocity_in_tick(item, fraction);
    item->pose = vr_sweep_pose(&way, fraction);
    item->pose.rotation = quat_normalize(item->pose.rotation);
    item->stopped_tick = run->state->tick;
    vr_item_moved(run, item);
}

void vr_turn_item(VrRun *run, VrItem *item, double fraction, Vec3 velocity)
{
    vr_stop_item(run, item, fraction);
    Vec3 corner = item->pose.position;
    Vec3 step = vec3_scale(velocity, run->tick_length);
    if (item->nose_first && vec3_length_squared(velocity) > 0) {
        item->pose.rotation = quat_look(velocity, VEC3_UP);
    }
    item->previous_pose = (Pose){vec3_add_scaled(corner, step, -fraction), item->pose.rotation};
    item->pose.position = vec3_add_scaled(corner, step, 1 - fraction);
    item->previous_velocity = item->velocity.linear = velocity;
    item->stopped_tick = 0;
    item->turned_tick = run->state->tick;
    item->turned_fraction = fraction;
    vr_item_moved(run, item);
}

/* Two bodies wait where they met, and the next tick's contacts part them. A target cannot wait,
 * so it takes the body along. */
static void stop_at_strike(VrRun *run, const VrStrike *strike)
{
    VrItem *item = &run->state->items[strike->slot];
    VrItem *other = vr_collider_item(run, strike->other);
    vr_stop_item(run, item, strike->fraction);
    if (!vr_is_solid(item)) {
        return;
    }
    if (!other) {
        VrSweep way = vr_collider_sweep(run, strike->other);
        item->pose.position =
            vec3_add_scaled(item->pose.position, vec3_sub(way.to.position, way.from.position),
                            1 - strike->fraction);
        item->pose.position = vec3_add_scaled(item->pose.position, strike->normal, strike->lift);
        vr_item_moved(run, item);
    } else if (vr_is_moving(other) && other->stopped_tick != run->state->tick) {
        vr_stop_item(run, other, strike->fraction);
    }
}

static bool other_is_gone(const VrRun *run, const VrStrike *strike)
{
    int target = vr_collider_target(run, strike->other);
    const VrItem *other = vr_collider_item(run, strike->other);
    return target != VR_NONE ? !vr_target_states(run->state)[target].alive
                             : other && !vr_is_solid(other);
}

/* Puts a strike that was found anew in its place among those still to come. */
static void requeue(VrRun *run, size_t place, const VrStrike *strike)
{
    VrStrike *strikes = run->workspace->strikes.at;
    size_t count = run->workspace->strikes.count;
    for (; place + 1 < count && compare_strikes(&strikes[place + 1], strike) < 0; place++) {
        strikes[place] = strikes[place + 1];
    }
    strikes[place] = *strike;
}

static void sort_strikes(VrRun *run)
{
    VrStrike *strikes = run->workspace->strikes.at;
    size_t count = run->workspace->strikes.count;
    for (size_t i = 0; i < count; i++) {
        strikes[i].id = vr_id(run->scene, run->state->items[strikes[i].slot].name);
    }
    qsort(strikes, count, sizeof *strikes, compare_strikes);
}

bool vr_next_strike(VrRun *run, size_t *cursor, VrStrike *strike)
{
    VrWorkspace *workspace = run->workspace;
    if (*cursor == 0 && workspace->strikes.count > 1) {
        sort_strikes(run);
    }
    while (*cursor < workspace->strikes.count) {
        *strike = workspace->strikes.at[(*cursor)++];
        const VrItem *item = &run->state->items[strike->slot];
        if ((!vr_is_moving(item) && !strike->by_blade) ||
            (strike->swept && item->stopped_tick == run->state->tick)) {
            continue;
        }
        if (!other_is_gone(run, strike)) {
            if (strike->swept) {
                stop_at_strike(run, strike);
            }
            return true;
        }
        if (strike->swept && vr_find_strike(run, item, strike)) {
            strike->id = vr_id(run->scene, item->name);
            requeue(run, --*cursor, strike);
        }
    }
    return false;
}
