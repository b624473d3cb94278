#include "core/mechanics/throw.h"

#include "core/physics/rays.h"
#include "core/player/attempts.h"
#include "core/player/devices.h"
#include "core/player/gaze_assist.h"
#include "core/player/holding.h"
#include "core/player/launch_velocity.h"
#include "core/player/release.h"
#include "core/player/rig.h"

static bool lets_go(const VrRun *run, VrDevice hand)
{
    const VrHand *state = &run->state->hands[hand];
    int button = run->params->grab_button;
    if (state->latch == VR_LATCH_OPENED) {
        return !vr_is_down(run, hand, button);
    }
    return state->latch == VR_LATCH_NONE && vr_is_released(run, hand, button);
}

static VrReleaseEstimate estimate_release(const VrRun *run, VrDevice hand, Pose grip)
{
    const VrHand *state = &run->state->hands[hand];
    VrHold hold = {.hand = hand,
                   .grip = grip,
                   .restart = state->last_release_sample,
                   .pickup = state->pickup_sample,
                   .release = vr_current_sample(run)};
    return vr_estimate_release(run->params, run->track, &hold);
}

/* A hand that was lost may be reported anywhere, so the item leaves from where it was last seen. */
static Pose release_pose(const VrRun *run, VrDevice hand, const VrReleaseEstimate *estimate)
{
    Pose pose = vr_carried_pose(run, hand);
    if (!estimate->tracking_lost) {
        return pose;
    }
    return pose_compose(vr_world_pose(run, run->track->devices[hand].poses[estimate->sample]),
                        pose_relative(*vr_device_pose(run, hand), pose));
}

static bool stops_gaze(const VrRun *run, VrCollider collider, const void *context)
{
    (void)context;
    const VrItem *item = vr_collider_item(run, collider);
    return !item || (vr_is_solid(item) && !item->chasing);
}

/* The velocities are in room space. */
static Vec3 bent_by_gaze(const VrRun *run, const VrItem *item, Vec3 velocity)
{
    if (!vr_gaze_assist_is_on(run->params) || !vr_track_has(run->track, VR_HEAD)) {
        return velocity;
    }
    const Pose *head = vr_device_pose(run, VR_HEAD);
    Vec3 end = pose_point(*head, (Vec3){0, 0, vr_player_sized(run, run->params->xri_gaze_length)});
    VrRayHit hit;
    if (vr_cast_into_world(run, head->position, end, stops_gaze, NULL, &hit)) {
        end = vec3_lerp(head->position, end, hit.meeting.fraction);
    }
    double to_room = 1 / vr_player_sized(run, 1);
    Vec3 way = quat_unrotate(run->state->rig_rotation, vec3_sub(end, item->pose.position));
    return vr_gaze_assist(run->params, velocity, vec3_scale(way, to_room),
                          vr_kind_is(item->kind, VR_WEIGHTLESS) ? 0 : vr_gravity(run) * to_room);
}

/* The gaze comes after the multiplier, which stands for a part of the toolkit's own scale. */
static void throw_item(VrRun *run, VrItem *item, VrRelease release, Velocity estimate)
{
    const Quat *head = &run->state->devices[VR_HEAD].room_pose.rotation;
    Velocity thrown = vr_throw_velocity(run->params, item->kind, item->mass, estimate,
                                        vr_track_has(run->track, VR_HEAD) ? head : NULL);
    Velocity bent = {bent_by_gaze(run, item, thrown.linear), thrown.angular};
    release.velocity = vr_world_velocity(run, bent);
    vr_release_item(run, item, &release);
    if (vec3_length_squared(vec3_sub(bent.linear, thrown.linear)) > 0) {
        /* What the player meant to hit follows from the throw as it was made. */
        item->attempt.free_flight.velocity = vr_world_velocity(run, thrown).linear;
        vr_mark_assisted(run, item);
        item->attempt.free_flight.velocity = item->velocity.linear;
    }
}

void vr_throw(VrRun *run, VrDevice hand)
{
    if (!lets_go(run, hand) || !vr_item_in_palm(run, hand)) {
        return;
    }
    VrItem *item = vr_held_item(run, hand);
    VrItemSpec spec = vr_item_spec(run, item);
    VrReleaseEstimate estimate = estimate_release(run, hand, spec.grip);
    item->pose = release_pose(run, hand, &estimate);
    VrRelease release = {.hand = hand,
                         .weapon = item->kind,
                         .hand_speed = vec3_length(estimate.velocity.linear),
                         .tracking_lost = estimate.tracking_lost};
    if (release.hand_speed >= run->params->throw_min_speed) {
        release.is_attempt = spec.counts;
        throw_item(run, item, release, estimate.velocity);
        return;
    }
    vr_measure(run, VR_MEASURE_DROPS, 1);
    release.is_drop = true;
    release.velocity = vr_world_velocity(run, estimate.velocity);
    vr_release_item(run, item, &release);
}
