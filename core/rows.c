#include "core/rows.h"

#include "core/mechanics/saber/blade.h"
#include "core/mechanics/shrink/shrink_rows.h"
#include "core/mechanics/table/table_rows.h"
#include "core/mechanics/telekinesis/room_rows.h"
#include "core/physics/targets.h"
#include "core/player/devices.h"
#include "core/player/lodging.h"

static void add_rig(VrRun *run)
{
    const VrState *state = run->state;
    Pose pose = {state->rig.position, state->rig_rotation};
    VrRow *row = vr_frame_add(&run->frame, (VrThing){VR_THING_RIG, 0, 0}, "fixed", &pose, VEC3_ZERO,
                              state->rig.scale);
    vr_show_context(run, row);
    vr_show_grid(run, row);
    vr_add_light_rows(run);
}

static void add_devices(VrRun *run)
{
    static const VrDevice order[] = {VR_HEAD, VR_LEFT, VR_RIGHT};
    for (size_t i = 0; i < VR_COUNT_OF(order); i++) {
        const VrDeviceState *device = &run->state->devices[order[i]];
        if (vr_track_has(run->track, order[i])) {
            VrRow *row = vr_frame_add(&run->frame, (VrThing){VR_THING_DEVICE, order[i], 0},
                                      device->lost ? "lost" : "tracked", &device->pose,
                                      device->velocity, run->state->rig.scale);
            if (order[i] == VR_HEAD) {
                vr_show_fade(run, row);
            }
        }
    }
}

static void add_item(VrRun *run, const VrItem *item)
{
    static const char *const motions[] = VR_WORD_LIST(VR_MOTION_WORDS);
    bool held = item->holder != VR_NO_HAND;
    Pose pose = vr_is_in_walker(item) ? vr_lodged_pose(run, item) : item->pose;
    VrRow *row = vr_frame_add(&run->frame, item->name, motions[held ? VR_HELD : item->motion],
                              &pose, item->velocity.linear, item->scale);
    vr_show_flag(run, item, row);
    vr_show_piece(item, row);
    vr_show_hidden(item, row);
    if (vr_is_moving(item)) {
        vr_row_set(row, VR_FIELD_WX, item->velocity.angular.x);
        vr_row_set(row, VR_FIELD_WY, item->velocity.angular.y);
        vr_row_set(row, VR_FIELD_WZ, item->velocity.angular.z);
    }
    if (item->kind == VR_KIND_SABER && !vr_is_follower(item)) {
        vr_row_set(row, VR_FIELD_BLADE, vr_blade_extension(run, item, vr_tick_end(run)));
    }
    if (held && run->state->strings[vr_other_hand(item->holder)].nocked) {
        vr_row_set(row, VR_FIELD_DRAW, run->state->strings[vr_other_hand(item->holder)].draw);
    }
}

static void add_target(VrRun *run, int target)
{
    const VrTargetState *state = &vr_target_states(run->state)[target];
    Pose pose = vr_target_pose_at(run, target, vr_tick_end(run));
    VrRow *row =
        vr_frame_add(&run->frame, vr_target_name(target), "alive", &pose, state->leg.velocity, 1);
    vr_show_sack(run, target, row);
    if (state->health < INFINITY) {
        vr_row_set(row, VR_FIELD_HEALTH, state->health);
    }
}

static void add_player_and_items(VrRun *run, bool with_rig, const VrSlots *items)
{
    run->frame.count = 0;
    if (with_rig) {
        add_rig(run);
    }
    add_devices(run);
    vr_add_table_rows(run);
    vr_add_room_rows(run);
    VR_EACH_SLOT (slot, items) {
        add_item(run, &run->state->items[slot]);
    }
}

static void add_living_targets(VrRun *run)
{
    for (size_t i = 0; i < run->workspace->living.count; i++) {
        add_target(run, run->workspace->living.at[i]);
    }
}

void vr_list_all_things(VrRun *run)
{
    add_player_and_items(run, true, &run->workspace->used);
    add_living_targets(run);
}

void vr_list_active_things(VrRun *run)
{
    add_player_and_items(run, true, &run->workspace->changed);
    VR_EACH_SLOT (slot, &run->workspace->spent) {
        const VrItem *item = &run->state->items[slot];
        if (vr_is_in_walker(item) && vr_next_slot(&run->workspace->changed, slot) != slot) {
            add_item(run, item);
        }
    }
    add_living_targets(run);
}

void vr_list_changed_things(VrRun *run)
{
    add_player_and_items(run, run->state->rig_moved, &run->workspace->changed);
    VR_EACH_SLOT (target, &run->workspace->changed_targets) {
        add_target(run, target);
    }
}
