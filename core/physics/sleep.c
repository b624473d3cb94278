#include "core/physics/sleep.h"

#include "core/model/limits.h"
#include "core/physics/colliders.h"
#include "core/physics/items.h"

/* Jitter is evened out over this many seconds. Otherwise some body of a large pile would always be
 * twitching, and keep all the others awake. */
#define JITTER_TIME 0.25

static void wake_bodies_in_way(VrRun *run, int target)
{
    VrSweep way = vr_collider_sweep(run, vr_target_collider(run, target));
    if (vec3_length_squared(vec3_sub(way.to.position, way.from.position)) == 0) {
        return;
    }
    way.shape.radius += VR_MAX_CONTACT_MARGIN / 2; /* so that it reaches what rests on it */
    VrFound nearby = vr_nearby(run, vr_sweep_bounds(&way));
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *item = vr_collider_item(run, nearby.at[i]);
        if (!item || item->motion != VR_ASLEEP) {
            continue;
        }
        VrSweep sleeper = vr_item_sweep(run, item);
        VrMeeting meeting;
        if (vr_time_of_impact(&sleeper, &way, &meeting)) {
            vr_wake(run, item);
        }
    }
}

void vr_wake_bodies_in_targets_way(VrRun *run)
{
    VR_EACH_SLOT (target, &run->workspace->near_sleepers) {
        wake_bodies_in_way(run, target);
    }
}

static bool is_still(const VrRun *run, const VrItem *item, const Velocity *velocity)
{
    double spin = run->params->physics_sleep_spin;
    if (vec3_length_squared(velocity->angular) >= spin * spin || item->chasing ||
        item->attempt.result.number != 0 || (item->motion != VR_TOUCHING && vr_gravity(run) != 0)) {
        return false;
    }
    /* Under a shrunken player's gravity everything moves slowly, even what is toppling. */
    double pace = vr_min(item->scale, vr_max(item->scale, 1) / run->state->gravity_divisor);
    double speed = run->params->physics_sleep_speed * pace;
    return vec3_length_squared(velocity->linear) < speed * speed;
}

static const Velocity *smooth_velocity(const VrRun *run, VrItem *item)
{
    Velocity *steady = &item->steady_velocity;
    double share = vr_min(run->tick_length / JITTER_TIME, 1);
    steady->linear = vec3_lerp(steady->linear, item->velocity.linear, share);
    steady->angular = vec3_lerp(steady->angular, item->velocity.angular, share);
    return steady;
}

static void fall_asleep(VrRun *run, VrItem *item)
{
    item->live = false;
    vr_set_motion(run, item, VR_ASLEEP);
    VrFound nearby = vr_neighbours(run, item);
    for (size_t i = 0; i < nearby.count; i++) {
        int target = vr_collider_target(run, nearby.at[i]);
        if (target != VR_NONE) {
            vr_slots_put(&run->workspace->near_sleepers, target, true);
        }
    }
}

void vr_let_island_sleep(VrRun *run, int first_body, bool jitters)
{
    const VrBody *bodies = run->workspace->bodies.at;
    bool all_rested = true;
    for (int body = first_body; body != VR_NONE; body = bodies[body].next_in_island) {
        VrItem *item = bodies[body].item;
        const Velocity *velocity = jitters ? smooth_velocity(run, item) : &item->velocity;
        item->still_ticks = is_still(run, item, velocity) ? item->still_ticks + 1 : 0;
        all_rested &=
            item->still_ticks * run->tick_length + VR_TIME_SLACK >= run->params->physics_sleep_time;
    }
    for (int body = first_body; all_rested && body != VR_NONE; body = bodies[body].next_in_island) {
        fall_asleep(run, bodies[body].item);
    }
}
