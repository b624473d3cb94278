#include "core/mechanics/table/palette.h"

#include "core/mechanics/table/table.h"
#include "core/player/devices.h"
#include "core/player/holding.h"

VrDevice vr_palette_holder(const VrRun *run, int button)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        if (vr_same_thing(run->state->table.hands[hand].palette, vr_volume_name(button))) {
            return hand;
        }
    }
    return VR_NO_HAND;
}

/* The buildings stand in a row across the hand that holds them. */
static VrHover design_at(const VrRun *run, VrDevice hand)
{
    VrDevice holder = vr_other_hand(hand);
    VrThing button = run->state->table.hands[holder].palette;
    if (button.class == VR_NOTHING) {
        return (VrHover){0};
    }
    const VrDeviceState *devices = run->state->devices;
    Vec3 place = pose_local_point(devices[holder].room_pose, devices[hand].room_pose.position);
    double spacing = run->params->table_palette_spacing;
    double last = run->scene->volumes[button.index].design_count - 1;
    double design = vr_clamp(round(place.x / spacing + last / 2), 0, last);
    place.x -= (design - last / 2) * spacing;
    return vec3_length(place) <= run->params->grab_radius ? (VrHover){button, true, (int)design}
                                                          : (VrHover){0};
}

static VrHover button_at(const VrRun *run, VrDevice hand)
{
    VrHover nearest = {0};
    double least = run->params->grab_radius;
    for (int index = 0; index < run->scene->volume_count; index++) {
        const VrVolume *volume = &run->scene->volumes[index];
        if (volume->kind != VR_BUTTON || vr_palette_holder(run, index) != VR_NO_HAND) {
            continue;
        }
        double distance = vr_distance_to_shape(run->state->devices[hand].room_pose.position,
                                               &volume->shape, &volume->pose);
        if (distance <= least) {
            least = distance;
            nearest.thing = vr_volume_name(index);
        }
    }
    return nearest;
}

VrHover vr_control_at(const VrRun *run, VrDevice hand)
{
    VrHover design = design_at(run, hand);
    return design.on_palette ? design : button_at(run, hand);
}

static void report_palette(VrRun *run, VrDevice hand, const char *change)
{
    VrEvent *event = vr_emit(run, VR_EVENT_PALETTE);
    event->hand = hand;
    event->other = run->state->table.hands[hand].palette;
    event->word = change;
}

static void pinch_building(VrRun *run, VrDevice hand, const VrDesign *design)
{
    VrItem *building = vr_make_item(run, VR_KIND_BUILDING, *vr_device_pose(run, hand), 1);
    building->shape = vr_box(design->size);
    building->piece.blows_left = run->params->table_hammer_blows;
    VrEvent *event = vr_emit(run, VR_EVENT_PINCH);
    event->hand = hand;
    event->item = building->name;
    event->word = design->name;
    vr_take_item(run, hand, building);
}

void vr_work_palette(VrRun *run, VrDevice hand)
{
    VrThing *palette = &run->state->table.hands[hand].palette;
    int button = run->params->grab_button;
    if (palette->class != VR_NOTHING && !vr_is_down(run, hand, button)) {
        report_palette(run, hand, "closed");
        *palette = (VrThing){VR_NOTHING, 0, 0};
    }
    if (!vr_is_pressed(run, hand, button) || vr_held_item(run, hand)) {
        return;
    }
    VrHover control = vr_control_at(run, hand);
    if (control.thing.class == VR_NOTHING) {
        return;
    }
    vr_take_press(run, hand, button);
    if (control.on_palette) {
        pinch_building(run, hand,
                       &run->scene->volumes[control.thing.index].designs[control.design]);
    } else {
        *palette = control.thing;
        report_palette(run, hand, "open");
    }
}
