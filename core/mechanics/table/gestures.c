/* The poses that bring up a popup. A palm faces its hand's down, and the wrist's back its up. */
#include "core/mechanics/table/palette.h"
#include "core/mechanics/table/table.h"
#include "core/player/devices.h"
#include "core/player/holding.h"

/* A gesture that has begun is given this much more room, so that a tremor cannot repeat it. */
#define LENIENCE 1.25

static VrHover hovered(const VrRun *run, VrDevice hand)
{
    if (vr_held_item(run, hand) || run->state->table.hands[hand].palette.class != VR_NOTHING) {
        return (VrHover){0};
    }
    VrHover hover = vr_control_at(run, hand);
    const VrItem *item = vr_item(run, run->state->hands[hand].highlighted);
    if (hover.thing.class == VR_NOTHING && item) {
        hover.thing = item->name;
    }
    return hover;
}

static void watch_hover(VrRun *run, VrDevice hand)
{
    VrHover *last = &run->state->table.hands[hand].hover;
    VrHover hover = hovered(run, hand);
    if (vr_same_thing(hover.thing, last->thing) && hover.on_palette == last->on_palette &&
        hover.design == last->design) {
        return;
    }
    *last = hover;
    VrEvent *event = vr_emit(run, VR_EVENT_HOVER);
    event->hand = hand;
    event->other = hover.thing;
    if (hover.on_palette) {
        event->word = run->scene->volumes[hover.thing.index].designs[hover.design].name;
    }
}

static bool is_within(Vec3 a, Vec3 b, double degrees)
{
    return vec3_angle(a, b) <= vr_radians(degrees);
}

static bool looks_at_wrist(const VrRun *run, const Pose *wrist, double lenience)
{
    const VrParams *params = run->params;
    const Pose *head = &run->state->devices[VR_HEAD].room_pose;
    Vec3 sight = vec3_sub(wrist->position, head->position);
    return vr_track_has(run->track, VR_HEAD) &&
           vec3_length(sight) <= params->table_wrist_distance * lenience &&
           is_within(quat_forward(head->rotation), sight, params->table_gaze_angle * lenience) &&
           is_within(quat_axes(wrist->rotation).up, vec3_scale(sight, -1),
                     params->table_facing_angle * lenience);
}

/* Returns whether it has just begun. */
static bool begins(bool *active, bool now)
{
    bool begun = now && !*active;
    *active = now;
    return begun;
}

void vr_watch_gestures(VrRun *run, VrDevice hand)
{
    VrTableHand *state = &run->state->table.hands[hand];
    const Pose *pose = &run->state->devices[hand].room_pose;
    watch_hover(run, hand);
    if (begins(&state->wrist_watched,
               looks_at_wrist(run, pose, state->wrist_watched ? LENIENCE : 1))) {
        vr_emit(run, VR_EVENT_WRIST)->hand = hand;
    }
    double limit = run->params->table_facing_angle * (state->palm_up ? LENIENCE : 1);
    if (begins(&state->palm_up, is_within(quat_axes(pose->rotation).up, (Vec3){0, -1, 0}, limit))) {
        const VrItem *item = vr_held_item(run, hand);
        VrEvent *event = vr_emit(run, VR_EVENT_PALM);
        event->hand = hand;
        event->item = item ? item->name : event->item;
    }
}
