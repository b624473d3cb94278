#include "core/player/holding.h"

#include "core/model/limits.h"
#include "core/physics/dynamics.h"
#include "core/player/attempts.h"
#include "core/player/cooldown.h"
#include "core/player/devices.h"
#include "core/player/rig.h"

bool vr_is_flipped(const VrRun *run, VrDevice hand)
{
    const VrDeviceState *devices = run->state->devices;
    return vr_held_item(run, hand)->kind == VR_KIND_SPEAR && run->params->spear_flip &&
           vr_track_has(run->track, VR_HEAD) &&
           devices[hand].room_pose.position.y > devices[VR_HEAD].room_pose.position.y;
}

Pose vr_grip_pose(const VrRun *run, VrDevice hand)
{
    const VrHand *state = &run->state->hands[hand];
    const VrItem *item = vr_held_item(run, hand);
    Pose grip = item->spec == VR_NONE ? POSE_IDENTITY : run->scene->items[item->spec].grip;
    grip.position = vec3_scale(grip.position, vr_player_sized(run, 1));
    Pose pose = pose_compose(*vr_device_pose(run, hand), grip);
    if (state->aimed) {
        pose.rotation = quat_multiply(run->state->rig_rotation, state->aim);
    } else if (vr_is_flipped(run, hand)) {
        pose.rotation = quat_multiply(pose.rotation, (Quat){1, 0, 0, 0});
    }
    return pose;
}

Pose vr_carried_pose(const VrRun *run, VrDevice hand)
{
    const VrItem *item = vr_held_item(run, hand);
    if (!run->state->hands[hand].in_palm) {
        return item->pose;
    }
    Pose grip = vr_grip_pose(run, hand);
    if (run->params->grab_follow == VR_FOLLOW_SNAP && !item->chasing) {
        return grip;
    }
    return pose_compose(grip, pose_relative(run->state->hands[hand].gripped, item->pose));
}

void vr_set_lag(VrRun *run, VrDevice hand, Pose pose)
{
    VrHand *state = &run->state->hands[hand];
    state->lag = pose_relative(state->gripped, pose);
    state->lag.position = vec3_scale(state->lag.position, 1 / vr_player_sized(run, 1));
}

void vr_chase_grip(VrRun *run, VrDevice hand, VrItem *body, Pose from, Pose to)
{
    double max_lag = vr_player_sized(run, run->params->grab_follower_reset);
    if (run->state->hands[hand].snapped ||
        vec3_length_squared(vec3_sub(from.position, body->pose.position)) > max_lag * max_lag) {
        vr_place_item(run, body, from);
    }
    vr_chase(run, body, from, to, run->params->grab_follower_rate);
}

static void take(VrRun *run, VrDevice hand, VrItem *item, bool snaps)
{
    vr_settle_attempt(run, item, vr_missed(run));
    VrHand *state = &run->state->hands[hand];
    if (item->holder != VR_NO_HAND) {
        run->state->hands[item->holder].last_release_sample = vr_current_sample(run);
    }
    vr_set_motion(run, item, VR_HELD);
    vr_set_holder(run, item, hand);
    vr_set_expiry(run, item, INFINITY);
    item->live = item->nose_first = item->chasing = false;
    item->velocity = VELOCITY_ZERO;
    state->in_palm = true;
    state->item_scale = item->scale / vr_player_sized(run, 1);
    state->pickup_sample = vr_current_sample(run);
    state->latch = VR_LATCH_NONE;
    state->turned = vr_is_flipped(run, hand);
    state->gripped = vr_grip_pose(run, hand);
    vr_place_item(run, item, snaps ? state->gripped : item->pose);
    vr_set_lag(run, hand, item->pose);

    VrEvent *event = vr_emit(run, VR_EVENT_GRAB);
    event->hand = hand;
    event->item = item->name;
}

void vr_take_item(VrRun *run, VrDevice hand, VrItem *item)
{
    take(run, hand, item, run->params->grab_follow == VR_FOLLOW_SNAP);
}

void vr_take_new_item(VrRun *run, VrDevice hand, int spec, int copy)
{
    bool board_piece = vr_kind_is(run->scene->items[spec].kind, VR_BOARD_PIECE);
    double scale = board_piece ? 1 : vr_player_sized(run, 1);
    take(run, hand, vr_add_scene_item(run, spec, copy, *vr_device_pose(run, hand), scale), true);
}

void vr_set_flying(VrRun *run, VrItem *item, Velocity velocity)
{
    item->thrower = item->holder;
    vr_set_holder(run, item, VR_NO_HAND);
    item->chasing = false;
    vr_set_motion(run, item, VR_FLYING);
    item->live = true;
    item->homing = (VrHoming){.armed = item->kind == VR_KIND_SPEAR};
    run->state->weapons.spears_in_flight |= item->homing.armed;
    item->first_tick = run->state->tick + 1;
    item->velocity = (Velocity){vec3_limit(velocity.linear, VR_MAX_SPEED),
                                vec3_limit(velocity.angular, VR_MAX_SPIN)};
    item->nose_first = vr_kind_is(item->kind, VR_NOSE_FIRST);
    if (item->nose_first && vec3_length_squared(item->velocity.linear) > 0) {
        item->pose.rotation = quat_look(item->velocity.linear, VEC3_UP);
    }
    vr_place_item(run, item, item->pose);

    double lifetime = vr_item_spec(run, item).lifetime;
    if (vr_kinds[item->kind].landing == VR_VANISHES) {
        lifetime = vr_min(lifetime, run->params->physics_max_flight);
    }
    vr_set_expiry(run, item, vr_tick_end(run) + lifetime);
}

void vr_release_item(VrRun *run, VrItem *item, const VrRelease *release)
{
    vr_set_flying(run, item, release->velocity);
    item->thrower = release->hand;
    item->homing.armed &= !release->is_drop;
    vr_start_cooldown(run, item->kind);
    run->state->hands[release->hand].last_release_sample = vr_current_sample(run);
    if (release->is_attempt) {
        VrAttempt *attempt = vr_open_attempt(run, item);
        attempt->weapon = release->weapon;
        attempt->hand_speed = release->hand_speed;
        attempt->tracking_lost = release->tracking_lost;
    }

    VrEvent *event = vr_emit(run, VR_EVENT_RELEASE);
    event->hand = release->hand;
    event->item = item->name;
    event->position = item->pose.position;
    event->velocity = item->velocity.linear;
    event->spin = item->velocity.angular;
    event->attempt = item->attempt.result.number;
    event->flag = release->tracking_lost;
}
