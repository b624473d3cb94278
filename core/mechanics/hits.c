#include "core/mechanics/hits.h"

#include "core/physics/colliders.h"
#include "core/physics/impulse.h"
#include "core/physics/strikes.h"
#include "core/physics/targets.h"
#include "core/player/attempts.h"
#include "core/player/blast.h"
#include "core/player/breaking.h"
#include "core/player/holding.h"
#include "core/player/lodging.h"
#include "core/player/rig.h"

/* To the player, a follower is the item that it follows. */
static VrThing seen_name(const VrRun *run, VrThing thing)
{
    const VrItem *followed =
        thing.class == VR_THING_FOLLOWER ? vr_held_item(run, thing.index) : NULL;
    return followed ? followed->name : thing;
}

static VrEvent *emit_strike(VrRun *run, VrEventType type, const VrItem *item,
                            const VrStrike *strike)
{
    VrEvent *event = vr_emit(run, type);
    event->time = vr_time_in_tick(run, strike->fraction);
    event->item = seen_name(run, item->name);
    event->other = seen_name(run, vr_collider_name(run, strike->other));
    event->position = strike->point;
    return event;
}

static void report_impact(VrRun *run, const VrItem *item, const VrStrike *strike, double speed)
{
    const VrParams *params = run->params;
    double heard_speed = speed / item->scale;
    double heavy = vr_ramp(heard_speed, params->impact_loud_speed, params->impact_heavy_speed);
    VrEvent *event = emit_strike(run, VR_EVENT_IMPACT, item, strike);
    event->word = vr_surface_names[vr_collider_surface(run, strike->other)];
    event->numbers[0] = speed;
    event->numbers[1] = vr_ramp(heard_speed, 0, params->impact_loud_speed) * (1 - heavy);
    event->numbers[2] = heavy;
}

static void hit(VrRun *run, VrItem *item, const VrStrike *strike, VrOutcome *outcome)
{
    VrEvent *event = emit_strike(run, VR_EVENT_HIT, item, strike);
    event->numbers[0] = vec3_length(strike->velocity);
    event->hand = strike->by_blade ? strike->hand : item->thrower;
    event->attempt = item->attempt.result.number;
    outcome->hit_target = vr_collider_target(run, strike->other);
    if (!vr_is_live_bomb(item)) {
        outcome->damage = run->params->kinds[item->kind].damage;
        vr_hurt_target(run, outcome->hit_target, outcome->damage, outcome->time);
    }
}

/* Returns whether the item was already pressing on the same thing. */
static bool remember_contact(const VrRun *run, VrItem *item, VrThing other)
{
    bool lasting =
        vr_same_thing(item->last_struck, other) && run->state->tick - item->last_struck_tick <= 1;
    item->last_struck = other;
    item->last_struck_tick = run->state->tick;
    return lasting;
}

/* The contact solver never sees a projectile, so the body that it strikes is pushed here. */
static void push_struck_body(VrRun *run, const VrItem *item, VrItem *body, const VrStrike *strike)
{
    Vec3 relative = vec3_sub(strike->velocity, body->velocity.linear);
    vr_wake(run, body);
    vr_apply_impulse(body, vec3_scale(relative, item->mass / (item->mass + body->mass)),
                     strike->point);
}

static void end_flight(VrRun *run, VrItem *item, const VrStrike *strike)
{
    bool was_live = item->live;
    item->live = item->nose_first = false;
    if (vr_is_solid(item)) {
        return;
    }
    VrItem *body = vr_collider_item(run, strike->other);
    if (body && was_live) {
        push_struck_body(run, item, body, strike);
    }
    if (vr_kinds[item->kind].landing == VR_VANISHES) {
        vr_remove_item(run, item);
    } else if (was_live) {
        vr_lodge(run, item, strike);
    } else {
        vr_set_motion(run, item, VR_STUCK);
    }
}

/* A body that a hand presses into something is driven at it anew in every tick, the faster the more
 * it lags. That is no blow: only what the hand itself does, or the other thing, can be. */
static double blow_speed(const VrRun *run, const VrItem *item, const VrStrike *strike)
{
    VrDevice hand = vr_is_follower(item) ? item->name.index : item->holder;
    if (hand == VR_NO_HAND || !run->state->hands[hand].in_palm) {
        return strike->closing_speed;
    }
    const VrDeviceState *device = &run->state->devices[hand];
    Vec3 before = pose_point(vr_world_pose(run, device->tick_start_room_pose),
                             pose_local_point(device->pose, strike->point));
    VrSweep other = vr_collider_sweep(run, strike->other);
    double travel = vec3_distance(before, strike->point) +
                    vec3_distance(other.from.position, other.to.position);
    return vr_min(strike->closing_speed, travel * run->params->physics_rate);
}

static void resolve(VrRun *run, VrItem *item, const VrStrike *strike)
{
    VrOutcome outcome = {.time = vr_time_in_tick(run, strike->fraction),
                         .struck = seen_name(run, vr_collider_name(run, strike->other)),
                         .hit_target = VR_NONE};
    if (strike->by_blade) {
        hit(run, item, strike, &outcome);
        return;
    }
    VrItem *other = vr_collider_item(run, strike->other);
    bool lasting = remember_contact(run, item, vr_collider_name(run, strike->other));
    if (other) {
        remember_contact(run, other, item->name);
    }
    double blow = lasting ? 0 : blow_speed(run, item, strike);
    double speed = item->live ? vec3_length(strike->velocity) : blow;
    if (item->live && outcome.struck.class == VR_THING_TARGET) {
        hit(run, item, strike, &outcome);
    } else if (item->live || speed > run->params->impact_min_speed * item->scale) {
        report_impact(run, item, strike, speed);
    }
    if (vr_is_live_bomb(item)) {
        vr_explode(run, item, outcome);
    } else {
        vr_settle_attempt(run, item, outcome);
        end_flight(run, item, strike);
    }
    vr_break_if_fragile(run, item, vr_max(speed, blow), outcome.time);
    if (other) {
        vr_break_if_fragile(run, other, vr_max(speed, blow), outcome.time);
    }
}

void vr_resolve_strikes(VrRun *run)
{
    size_t cursor = 0;
    VrStrike strike;
    while (vr_next_strike(run, &cursor, &strike)) {
        resolve(run, &run->state->items[strike.slot], &strike);
    }
}
