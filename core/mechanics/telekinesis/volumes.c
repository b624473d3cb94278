/* Hidden volumes, which show what was lost in them, and blind ones, which stop the player peeking.
 */
#include "core/mechanics/telekinesis/rooms.h"
#include "core/physics/items.h"
#include "core/player/devices.h"

static int hidden_volume_at(const VrScene *scene, Vec3 point)
{
    for (int index = 0; index < scene->volume_count; index++) {
        const VrVolume *volume = &scene->volumes[index];
        if (volume->kind == VR_HIDDEN && vr_volume_holds(volume, point)) {
            return index;
        }
    }
    return VR_NONE;
}

static void watch_item(VrRun *run, VrItem *item)
{
    int volume = hidden_volume_at(run->scene, item->pose.position);
    if (item->piece.hidden == (volume != VR_NONE)) {
        return;
    }
    item->piece.hidden = volume != VR_NONE;
    VrEvent *event = vr_emit(run, VR_EVENT_XRAY);
    event->item = item->name;
    event->word = item->piece.hidden ? "on" : "off";
    event->other = item->piece.hidden ? vr_volume_name(volume) : event->other;
}

/* VR_NONE if the head may look. Inverted volumes together make up the place where it may be. */
static int blinding_volume(const VrScene *scene, Vec3 head)
{
    int left_behind = VR_NONE;
    bool in_bounds = false;
    for (int index = 0; index < scene->volume_count; index++) {
        const VrVolume *volume = &scene->volumes[index];
        if (volume->kind != VR_BLIND) {
            continue;
        }
        bool inside = vr_volume_holds(volume, head);
        if (volume->inverted) {
            in_bounds |= inside;
            left_behind = index;
        } else if (inside) {
            return index;
        }
    }
    return in_bounds ? VR_NONE : left_behind;
}

static void watch_head(VrRun *run)
{
    VrTelekinesisState *state = &run->state->telekinesis;
    double step = run->tick_length / run->params->blind_fade_time;
    state->fade = vr_clamp(state->fade + (state->blind ? step : -step), 0, 1);
    if (state->blind) {
        vr_measure(run, VR_MEASURE_BLIND_TIME, run->tick_length);
    }
    int volume = blinding_volume(run->scene, vr_device_pose(run, VR_HEAD)->position);
    if (state->blind != (volume != VR_NONE)) {
        state->blind = volume != VR_NONE;
        VrEvent *event = vr_emit(run, VR_EVENT_BLIND);
        event->word = state->blind ? "on" : "off";
        event->other = state->blind ? vr_volume_name(volume) : event->other;
    }
}

void vr_watch_volumes(VrRun *run)
{
    if (run->scene->volume_count == 0) {
        return;
    }
    VR_EACH_SLOT (slot, &run->workspace->changed) {
        if (!vr_is_follower(&run->state->items[slot])) {
            watch_item(run, &run->state->items[slot]);
        }
    }
    if (vr_track_has(run->track, VR_HEAD)) {
        watch_head(run);
    }
}
