#include "core/mechanics/follower.h"

#include "core/player/holding.h"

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
    if (item && vr_is_stepped(run, follower)) {
        if (follower->scale != item->scale) {
            vr_scale_item(follower, item->scale);
        }
        vr_chase_grip(run, hand, follower, item->previous_pose, item->pose);
    }
}
