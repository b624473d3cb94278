#include "core/mechanics/throw.h"

#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/launch_velocity.h"
#include "core/player/release.h"
#include "core/player/rig.h"

void vr_throw(VrRun *run, VrDevice hand)
{
    VrItem *item = vr_item_in_palm(run, hand);
    if (!item || !vr_is_released(run, hand, run->params->grab_button)) {
        return;
    }
    const VrHand *state = &run->state->hands[hand];
    VrItemSpec spec = vr_item_spec(run, item);
    VrHold hold = {.hand = hand,
                   .grip = spec.grip,
                   .restart = state->last_release_sample,
                   .pickup = state->pickup_sample,
                   .release = vr_current_sample(run)};
    VrReleaseEstimate estimate = vr_estimate_release(run->params, run->track, &hold);
    double hand_speed = vec3_length(estimate.velocity.linear);
    bool thrown = hand_speed >= run->params->throw_min_speed;
    Velocity velocity = estimate.velocity;
    if (thrown) {
        const Quat *head = &run->state->devices[VR_HEAD].room_pose.rotation;
        velocity = vr_throw_velocity(run->params, item->kind, item->mass, velocity,
                                     vr_track_has(run->track, VR_HEAD) ? head : NULL);
    } else {
        vr_measure(run, VR_MEASURE_DROPS, 1);
    }
    item->pose = vr_grip_pose(run, hand);
    vr_release_item(run, item,
                    &(VrRelease){.hand = hand,
                                 .weapon = item->kind,
                                 .velocity = vr_world_velocity(run, velocity),
                                 .hand_speed = hand_speed,
                                 .is_attempt = thrown && spec.counts,
                                 .is_drop = !thrown,
                                 .tracking_lost = estimate.tracking_lost});
}
