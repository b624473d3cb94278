/* An item held from afar is a body that chases its place on the ray. */
#include "core/mechanics/telekinesis/reticle.h"
#include "core/mechanics/telekinesis/telekinesis.h"
#include "core/physics/dynamics.h"
#include "core/physics/rays.h"
#include "core/player/attempts.h"
#include "core/player/cooldown.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/permission.h"
#include "core/player/rig.h"

/* In a corner, giving way to one wall presses on the next. */
enum { SLIDE_PASSES = 4 };

static VrItem *pulled_item(const VrRun *run, VrDevice hand)
{
    VrItem *item = vr_item(run, run->state->telekinesis.pulls[hand].item);
    return item && item->holder == hand && !vr_item_in_palm(run, hand) ? item : NULL;
}

static bool is_world(const VrRun *run, VrCollider collider, const void *unused)
{
    (void)unused;
    return vr_collider_is_world(run, collider);
}

/* How far the item gets along `way` before the world stops it. */
static double clear_fraction(const VrRun *run, const VrSweep *way)
{
    double fraction = 1;
    VrFound nearby = vr_nearby(run, vr_sweep_bounds(way));
    for (size_t i = 0; i < nearby.count && vr_collider_is_world(run, nearby.at[i]); i++) {
        VrSweep solid = vr_collider_sweep(run, nearby.at[i]);
        VrMeeting meeting;
        if (vr_time_of_impact(way, &solid, &meeting)) {
            fraction = vr_min(fraction, meeting.fraction);
        }
    }
    return fraction;
}

/* A hidden item that is out of sight comes out on the player's side of what hid it. */
static void retrieve(VrRun *run, VrDevice hand, VrItem *item)
{
    Vec3 start = vr_ray_source(run, hand)->pose.position;
    VrRayHit hit;
    if (!vr_cast_into_world(run, start, item->pose.position, is_world, NULL, &hit)) {
        return;
    }
    VrSweep way = {.shape = item->shape, .from = {start, item->pose.rotation}, .to = item->pose};
    Vec3 position = vec3_lerp(start, item->pose.position, clear_fraction(run, &way));
    vr_wake_around(run, &item->shape, &item->pose);
    vr_place_item(run, item, (Pose){position, item->pose.rotation});
    VrEvent *event = vr_emit(run, VR_EVENT_RETRIEVE);
    event->hand = hand;
    event->item = item->name;
    event->position = position;
}

static Vec3 place_on_ray(const VrRun *run, VrDevice hand, double distance)
{
    return vec3_add_scaled(vr_ray_source(run, hand)->room_pose.position,
                           run->state->telekinesis.reticles[hand].direction, distance);
}

static void take(VrRun *run, VrDevice hand, VrItem *item)
{
    vr_settle_attempt(run, item, vr_missed(run));
    item->live = item->nose_first = false;
    item->chasing = true;
    vr_set_motion(run, item, VR_FLYING);
    vr_set_holder(run, item, hand);
    vr_set_expiry(run, item, INFINITY);
    vr_measure(run, VR_MEASURE_PULLS, 1);
    VrEvent *event = vr_emit(run, VR_EVENT_GRAB);
    event->hand = hand;
    event->item = item->name;
    if (item->piece.hidden) {
        retrieve(run, hand, item);
    }
    double distance = vec3_distance(vr_ray_source(run, hand)->pose.position, item->pose.position) /
                      run->state->rig.scale;
    run->state->telekinesis.pulls[hand] = (VrPull){.item = vr_handle(run, item),
                                                   .distance = distance,
                                                   .rotation = item->pose.rotation,
                                                   .goal = place_on_ray(run, hand, distance)};
}

static void let_go(VrRun *run, VrDevice hand, VrItem *item)
{
    const VrPull *pull = &run->state->telekinesis.pulls[hand];
    Velocity velocity = item->velocity;
    if (pull->trails_rig) {
        velocity.linear = vec3_limit(velocity.linear, vr_player_sized(run, pull->goal_speed));
    }
    bool thrown =
        vec3_length(velocity.linear) >= vr_player_sized(run, run->params->throw_min_speed);
    if (!thrown) {
        vr_measure(run, VR_MEASURE_DROPS, 1);
    }
    vr_release_item(run, item,
                    &(VrRelease){.hand = hand,
                                 .weapon = item->kind,
                                 .velocity = velocity,
                                 .hand_speed = NAN,
                                 .is_attempt = thrown && vr_item_spec(run, item).counts,
                                 .is_drop = !thrown,
                                 .tracking_lost = vr_ray_source(run, hand)->lost});
}

void vr_work_telekinesis(VrRun *run, VrDevice hand)
{
    int button = run->params->telekinesis_button;
    VrItem *item = pulled_item(run, hand);
    if (item && !vr_is_down(run, hand, button)) {
        let_go(run, hand, item);
    }
    if (vr_held_item(run, hand) || !vr_is_pressed(run, hand, button)) {
        return;
    }
    vr_aim_reticle(run, hand);
    item = vr_item(run, run->state->telekinesis.reticles[hand].item);
    if (item && vr_may_grab(run, hand, item) && vr_take_press(run, hand, button) &&
        !vr_refuse_if_cooling(run, hand, item->kind, item->name)) {
        take(run, hand, item);
    }
}

/* Takes from the velocity what presses on a part of the world that the item already touches. A
 * sweep stops it when it arrives, but after that the contact solver would turn so hard a push
 * into a spin that levers it through. */
static void slide_along_world(const VrRun *run, VrItem *item)
{
    double reach = 2 * VR_MAX_CONTACT_MARGIN;
    VrFound nearby =
        vr_nearby(run, vr_bounds_widen(vr_shape_bounds(&item->shape, &item->pose), reach));
    Vec3 *velocity = &item->velocity.linear;
    for (int pass = 0; pass < SLIDE_PASSES; pass++) {
        for (size_t i = 0; i < nearby.count && vr_collider_is_world(run, nearby.at[i]); i++) {
            Pose pose = vr_collider_pose(run, nearby.at[i], run->state->time);
            VrSeparation gap =
                vr_distance(&item->shape, &item->pose, vr_collider_shape(run, nearby.at[i]), &pose);
            double pressing = -vec3_dot(*velocity, gap.normal);
            if (gap.distance <= reach && pressing > 0) {
                *velocity = vec3_add_scaled(*velocity, gap.normal, pressing);
            }
        }
    }
}

static void chase_ray(VrRun *run, VrDevice hand, VrItem *item)
{
    const VrParams *params = run->params;
    VrPull *pull = &run->state->telekinesis.pulls[hand];
    Vec3 goal = place_on_ray(run, hand, pull->distance);
    Vec3 goal_before = vr_ray_source(run, hand)->jumped ? goal : pull->goal;
    pull->goal = goal;
    pull->goal_speed = vec3_distance(goal, goal_before) * params->physics_rate;

    Pose from = {vr_rig_point(&run->state->rig, goal_before), pull->rotation};
    Pose to = {vr_rig_point(&run->state->rig, goal), pull->rotation};
    double lag = vec3_distance(item->pose.position, from.position) / run->state->rig.scale;
    vr_measure(run, VR_MEASURE_PULL_LAG, lag);
    /* Catching up with a rig that has moved is no throw, until it is too slow to make one. */
    pull->trails_rig =
        run->state->rig_moved ||
        (pull->trails_rig && lag * params->telekinesis_chase_rate > params->throw_min_speed / 2);

    vr_chase(run, item, from, to, params->telekinesis_chase_rate);
    item->velocity.linear =
        vec3_limit(item->velocity.linear, vr_player_sized(run, params->telekinesis_max_speed));
    slide_along_world(run, item);
}

void vr_drive_telekinesis(VrRun *run, VrDevice hand)
{
    vr_tick_reticle(run, hand);
    VrItem *item = pulled_item(run, hand);
    if (item && vr_is_stepped(run, item)) {
        chase_ray(run, hand, item);
    }
}
