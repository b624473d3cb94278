#include "core/mechanics/grab.h"

#include "core/physics/colliders.h"
#include "core/player/cooldown.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/lodging.h"
#include "core/player/permission.h"
#include "core/player/rig.h"

void vr_start_holding(VrRun *run, int spec)
{
    const VrItemSpec *item = &run->scene->items[spec];
    if (!vr_track_has(run->track, item->held_by)) {
        return;
    }
    VrHand *hand = &run->state->hands[item->held_by];
    if (item->refill) {
        hand->refill_spec = spec;
        hand->refill_copies = 1;
    }
    vr_take_new_item(run, item->held_by, spec, 0);
}

static void toggle_latch(VrRun *run, VrDevice hand, const VrItem *item)
{
    VrLatch *latch = &run->state->hands[hand].latch;
    *latch = *latch == VR_LATCH_CLOSED ? VR_LATCH_OPENED : VR_LATCH_CLOSED;
    VrEvent *event = vr_emit(run, VR_EVENT_LATCH);
    event->hand = hand;
    event->item = item->name;
    event->word = *latch == VR_LATCH_CLOSED ? "on" : "off";
}

void vr_keep_holding(VrRun *run, VrDevice hand)
{
    const VrItem *item = vr_item_in_palm(run, hand);
    if (!item) {
        return;
    }
    if (vr_take_press(run, hand, run->params->grab_button)) {
        run->state->hands[hand].pickup_sample = vr_current_sample(run);
    }
    if (run->params->grab_latch && vr_take_press(run, hand, run->params->grab_latch_button)) {
        toggle_latch(run, hand, item);
    }
}

typedef struct {
    VrItem *item;
    double rank;
} Candidate;

static void consider(const VrRun *run, VrDevice hand, VrItem *item, Pose pose, Candidate *best)
{
    const VrShape palm = vr_sphere(0);
    double reach = vr_distance(&palm, vr_device_pose(run, hand), &item->shape, &pose).distance;
    if (reach > vr_player_sized(run, run->params->grab_radius)) {
        return;
    }
    bool by_head =
        run->params->grab_select == VR_SELECT_NEAREST_HEAD && vr_track_has(run->track, VR_HEAD);
    double rank =
        by_head ? vec3_distance(pose.position, vr_device_pose(run, VR_HEAD)->position) : reach;
    if (rank < best->rank && vr_may_grab(run, hand, item)) {
        *best = (Candidate){item, rank};
    }
}

/* The broad phase does not know these, so they are looked for only at a press. */
static void consider_lodged(const VrRun *run, VrDevice hand, Candidate *best)
{
    VR_EACH_SLOT (slot, &run->workspace->spent) {
        VrItem *item = &run->state->items[slot];
        if (vr_is_in_walker(item)) {
            item->pose = vr_lodged_pose(run, item);
            consider(run, hand, item, item->pose, best);
        }
    }
}

static VrItem *item_in_reach(const VrRun *run, VrDevice hand)
{
    Candidate best = {NULL, INFINITY};
    VrFound nearby =
        vr_nearby(run, vr_bounds_around(vr_device_pose(run, hand)->position,
                                        vr_player_sized(run, run->params->grab_radius)));
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *item = vr_collider_item(run, nearby.at[i]);
        if (item && item->holder == VR_NO_HAND && !vr_is_follower(item) &&
            item->kind != VR_KIND_BOLT) {
            consider(run, hand, item, item->pose, &best);
        }
    }
    if (vr_is_pressed(run, hand, run->params->grab_button)) {
        consider_lodged(run, hand, &best);
    }
    /* The other hand's item has moved since the broad phase last saw it. */
    VrItem *held = vr_held_item(run, vr_other_hand(hand));
    if (held) {
        consider(run, hand, held, vr_carried_pose(run, held->holder), &best);
    }
    return best.item;
}

static void highlight(VrRun *run, VrDevice hand, const VrItem *item)
{
    VrHandle *highlighted = &run->state->hands[hand].highlighted;
    VrHandle handle = vr_handle(run, item);
    if (handle.slot != highlighted->slot || handle.generation != highlighted->generation) {
        *highlighted = handle;
        VrEvent *event = vr_emit(run, VR_EVENT_HIGHLIGHT);
        event->hand = hand;
        event->item = item ? item->name : (VrThing){VR_NOTHING, 0, 0};
    }
}

static void refill(VrRun *run, VrDevice hand)
{
    VrHand *state = &run->state->hands[hand];
    VrThing name = {VR_THING_ITEM, state->refill_spec, state->refill_copies + 1};
    if (!vr_refuse_if_cooling(run, hand, run->scene->items[name.index].kind, name)) {
        vr_take_new_item(run, hand, name.index, ++state->refill_copies);
    }
}

static void take(VrRun *run, VrDevice hand, VrItem *item)
{
    if (item->holder != VR_NO_HAND || !vr_refuse_if_cooling(run, hand, item->kind, item->name)) {
        run->state->hands[hand].highlighted = VR_NO_ITEM;
        vr_take_item(run, hand, item);
    }
}

void vr_grab(VrRun *run, VrDevice hand)
{
    VrHand *state = &run->state->hands[hand];
    if (vr_held_item(run, hand)) {
        return;
    }
    int button = run->params->grab_button;
    if (state->refill_spec != VR_NONE) {
        if (vr_take_press(run, hand, button)) {
            refill(run, hand);
        }
        return;
    }
    bool busy = vr_is_down(run, hand, button) && !vr_is_pressed(run, hand, button);
    VrItem *item = busy ? NULL : item_in_reach(run, hand);
    highlight(run, hand, item);
    if (item && vr_take_press(run, hand, button)) {
        take(run, hand, item);
    }
}
