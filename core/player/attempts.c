#include "core/player/attempts.h"

#include "core/model/limits.h"
#include "core/physics/colliders.h"
#include "core/physics/items.h"
#include "core/physics/strikes.h"
#include "core/physics/targets.h"
#include "core/player/aim_error.h"

static bool is_open(const VrItem *item)
{
    return item->attempt.result.number > 0;
}

static bool any_target_is_alive(const VrRun *run)
{
    for (size_t i = 0; i < run->workspace->living.count; i++) {
        if (vr_target_is_alive(run, run->workspace->living.at[i], run->state->time)) {
            return true;
        }
    }
    return false;
}

VrAttempt *vr_open_attempt(VrRun *run, VrItem *item)
{
    bool scored = any_target_is_alive(run);
    run->state->attempts_open++;
    item->attempt = (VrOpenAttempt){
        .result = {.number = ++run->state->attempts_made,
                   .time = run->state->time,
                   .hand = item->thrower,
                   .item = item->name,
                   .weapon = item->kind,
                   .release_position = item->pose.position,
                   .release_velocity = item->velocity.linear,
                   .hand_speed = NAN,
                   .scored = scored,
                   .intended_target = scored ? run->intended_target : VR_NONE,
                   .miss_distance = INFINITY},
        .start_time = vr_tick_end(run),
        .nearest_target = VR_NONE,
        .free_flight = {item->pose.position, item->velocity.linear},
        .free_flight_time = vr_tick_end(run),
    };
    return &item->attempt.result;
}

void vr_mark_assisted(VrRun *run, VrItem *item)
{
    VrAttempt *result = &item->attempt.result;
    if (is_open(item) && !result->assisted) {
        result->assisted = true;
        if (result->scored && result->intended_target == VR_NONE) {
            result->intended_target = vr_target_nearest_free_flight(run, item);
        }
    }
}

static void note_approach(const VrRun *run, VrOpenAttempt *attempt, const VrSweep *way, int target,
                          double until)
{
    VrSweep target_way = vr_target_sweep(run, target, vr_tick_start(run), until);
    double distance = vr_max(0, vr_closest_approach(way, &target_way).separation.distance);
    double best = attempt->result.miss_distance;
    if (distance < best || (distance == best && target < attempt->nearest_target)) {
        attempt->result.miss_distance = distance;
        attempt->nearest_target = target;
    }
}

static void note_approach_if_near(const VrRun *run, VrOpenAttempt *attempt, const VrSweep *way,
                                  const VrBounds *bounds, int target, double until)
{
    const VrBounds *cover = vr_grid_bounds(run->workspace->grid, vr_target_collider(run, target));
    double best = attempt->result.miss_distance;
    if (vr_target_states(run->state)[target].alive &&
        vr_bounds_gap_squared(bounds, cover) <= best * best) {
        note_approach(run, attempt, way, target, until);
    }
}

/* VR_NONE if there is none. No result depends on which it is. */
static int some_near_target(const VrRun *run, VrBounds bounds)
{
    for (int doublings = 0; run->workspace->living.count > 0; doublings++) {
        VrFound nearby = vr_targets_near(run, vr_bounds_widen(bounds, ldexp(1, doublings)));
        if (nearby.count > 0) {
            return nearby.at[0];
        }
    }
    return VR_NONE;
}

/* The target that was nearest so far goes first, since it rules out most of the others. */
static void note_approaches(const VrRun *run, VrItem *item, double until)
{
    VrOpenAttempt *attempt = &item->attempt;
    const VrWorkspace *workspace = run->workspace;
    VrSweep way = vr_striking_sweep(run, item);
    VrBounds bounds = vr_sweep_bounds(&way);
    int favourite = attempt->nearest_target;
    if (favourite == VR_NONE) {
        favourite = some_near_target(run, bounds);
    }
    if (favourite != VR_NONE) {
        note_approach_if_near(run, attempt, &way, &bounds, favourite, until);
    }
    VrBounds reach = vr_bounds_widen(bounds, attempt->result.miss_distance);
    VrFound nearby = vr_targets_near(run, reach);
    for (size_t i = 0; i < nearby.count; i++) {
        int target = nearby.at[i];
        if (vr_bounds_overlap(vr_grid_bounds(workspace->grid, vr_target_collider(run, target)),
                              &reach) &&
            target != favourite) {
            note_approach_if_near(run, attempt, &way, &bounds, target, until);
        }
    }
}

void vr_settle_attempt(VrRun *run, VrItem *item, VrOutcome outcome)
{
    if (!is_open(item)) {
        return;
    }
    VrOpenAttempt *attempt = &item->attempt;
    VrAttempt *result = &attempt->result;
    if (outcome.struck.class == VR_THING_TARGET) {
        attempt->nearest_target = outcome.struck.index;
    } else if (result->scored) {
        note_approaches(run, item, outcome.time);
    }
    result->hit = outcome.hit_target != VR_NONE;
    result->hit_target = outcome.hit_target;
    result->struck = outcome.struck;
    result->damage = outcome.damage;
    result->end_position = item->pose.position;
    result->flight_time = vr_max(0, outcome.time - attempt->start_time);
    result->range =
        vec3_length(vec3_horizontal(vec3_sub(result->end_position, result->release_position)));
    if (result->hit || result->miss_distance == INFINITY) {
        result->miss_distance = result->hit ? 0 : NAN;
    }
    if (result->scored && result->intended_target == VR_NONE) {
        result->intended_target =
            attempt->nearest_target == VR_NONE ? outcome.hit_target : attempt->nearest_target;
    }
    vr_measure_aim_error(run, item);
    *VR_APPEND(run->settled) = *result;
    result->number = 0;
    run->state->attempts_open--;
}

void vr_follow_attempts(VrRun *run)
{
    if (run->state->attempts_open == 0) {
        return;
    }
    double now = vr_tick_end(run);
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (!is_open(item)) {
            continue;
        }
        if (now - item->attempt.start_time + VR_TIME_SLACK >= run->params->physics_max_flight) {
            vr_settle_attempt(run, item, vr_missed(run));
        } else if (item->attempt.result.scored) {
            note_approaches(run, item, now);
            vr_follow_assisted_flight(run, item);
        }
    }
}

void vr_settle_all_attempts(VrRun *run)
{
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        vr_settle_attempt(run, &run->state->items[slot], vr_missed(run));
    }
}
