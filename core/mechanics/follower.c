#include "core/mechanics/follower.h"

#include "core/physics/dynamics.h"
#include "core/player/holding.h"
#include "core/player/rig.h"

static VrItem *follower_for(VrRun *run, VrDevice hand, const VrItem *item)
{
    VrHand *state = &run->state->hands[hand];
    VrItem *follower = vr_item(run, state->follower);
    if (follower && (!item || vr_item(run, state->followed) != item)) {
        vr_remove_item(run, follower);
        follower = NULL;
    }
    if (item && !follower) {
        follower = vr_add_item_like(run, item, (VrThing){VR_THING_FOLLOWER, hand, 0});
        follower->chasing = true;
        state->follower = vr_handle(run, follower);
        state->followed = vr_handle(run, item);
    }
    return follower;
}

void vr_drive_follower(VrRun *run, VrDevice hand)
{
    bool wanted = run->params->grab_collision == VR_COLLISION_FOLLOWER;
    const VrItem *item = wanted ? vr_item_in_palm(run, hand) : NULL;
    VrItem *follower = follower_for(run, hand, item);
    if (!item || !vr_is_stepped(run, follower)) {
        return;
    }
    double max_lag = vr_player_sized(run, run->params->grab_follower_reset);
    Vec3 lag = vec3_sub(item->previous_pose.position, follower->pose.position);
    if (run->state->rig_moved || run->state->devices[hand].jumped ||
        vec3_length_squared(lag) > max_lag * max_lag) {
        vr_scale_item(follower, item->scale);
        vr_place_item(run, follower, item->previous_pose);
    }
    vr_chase(run, follower, item->previous_pose, item->pose, run->params->grab_follower_rate);
}
