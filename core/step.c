#include "core/step.h"

#include "core/hash.h"
#include "core/mechanics/bow.h"
#include "core/mechanics/carry.h"
#include "core/mechanics/fatigue.h"
#include "core/mechanics/follower.h"
#include "core/mechanics/force.h"
#include "core/mechanics/grab.h"
#include "core/mechanics/hits.h"
#include "core/mechanics/launches.h"
#include "core/mechanics/saber/blade.h"
#include "core/mechanics/saber/cuts.h"
#include "core/mechanics/saber/deflection.h"
#include "core/mechanics/saber/score.h"
#include "core/mechanics/saber/turrets.h"
#include "core/mechanics/shield.h"
#include "core/mechanics/shrink/shrink.h"
#include "core/mechanics/spear.h"
#include "core/mechanics/table/table.h"
#include "core/mechanics/telekinesis/rooms.h"
#include "core/mechanics/telekinesis/telekinesis.h"
#include "core/mechanics/throw.h"
#include "core/model/limits.h"
#include "core/physics/dynamics.h"
#include "core/physics/items.h"
#include "core/physics/strikes.h"
#include "core/physics/targets.h"
#include "core/player/attempts.h"
#include "core/player/devices.h"
#include "core/player/lodging.h"
#include "core/player/seats.h"

static inline void with_each_hand(VrRun *run, void (*stage)(VrRun *, VrDevice))
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        if (vr_track_has(run->track, hand)) {
            stage(run, hand);
        }
    }
}

static inline void with_each_hand_if(bool used, VrRun *run, void (*stage)(VrRun *, VrDevice))
{
    if (used) {
        with_each_hand(run, stage);
    }
}

static void move_rig(VrRun *run)
{
    vr_change_size(run);
    vr_move_table(run);
}

/* The order is the order in which mechanics may take a press. */
static void apply_sample(VrRun *run)
{
    const VrParams *params = run->params;
    vr_apply_next_sample(run);
    move_rig(run);
    with_each_hand(run, vr_tire_arm);
    with_each_hand(run, vr_keep_holding);
    with_each_hand(run, vr_switch_saber);
    with_each_hand(run, vr_work_bow);
    with_each_hand_if(params->table_enabled, run, vr_work_palette);
    with_each_hand(run, vr_grab);
    with_each_hand_if(run->scene->lid_count > 0, run, vr_work_lid);
    with_each_hand(run, vr_press_locus);
    with_each_hand_if(params->telekinesis_enabled, run, vr_work_telekinesis);
    with_each_hand(run, vr_throw); /* After grabs, so that a hand-over is no throw. */
    with_each_hand(run, vr_force_push);
    with_each_hand(run, vr_force_grab);
    with_each_hand_if(params->table_enabled, run, vr_hold_table);
    vr_trace_blades(run);
}

static void move_player(VrRun *run)
{
    vr_trace_blades(run);
    for (size_t due = vr_samples_due(run); due > 0; due--) {
        apply_sample(run);
    }
    vr_end_device_tick(run);
    move_rig(run);
    vr_measure_comfort(run);
    with_each_hand(run, vr_carry);
    with_each_hand(run, vr_drive_follower);
    with_each_hand(run, vr_drive_force_grab);
    with_each_hand_if(run->params->telekinesis_enabled, run, vr_drive_telekinesis);
}

static void move_world(VrRun *run)
{
    vr_steer_spears(run);
    vr_step_physics(run);
    vr_deflect_bolts(run);
    vr_guard_player(run);
    vr_sweep_items(run);
    vr_sweep_blades(run);
    vr_resolve_strikes(run);
}

static void place_pieces(VrRun *run)
{
    vr_tend_board(run);
    if (run->params->table_enabled) {
        vr_place_settlers(run);
        with_each_hand(run, vr_use_tool);
        with_each_hand(run, vr_watch_gestures);
    }
    vr_carry_riders(run);
    vr_watch_volumes(run);
}

static bool is_over(const VrRun *run)
{
    const VrState *state = run->state;
    double now = state->time + VR_TIME_SLACK;
    if (!isnan(run->scene->duration)) {
        return now >= run->scene->duration;
    }
    return state->next_sample == run->track->count &&
           state->next_launch == run->scene->launch_count && state->attempts_open == 0 &&
           vr_bolts_are_settled(run);
}

static void end_tick(VrRun *run)
{
    vr_expire_items(run);
    vr_make_launches(run);
    vr_fire_turrets(run);
    place_pieces(run);
    vr_follow_attempts(run);
    run->state->over = is_over(run);
    if (run->state->over) {
        vr_settle_all_attempts(run);
    }
    vr_retire_targets(run);
    vr_carry_lodged(run);
    vr_score_saber(run);
    vr_sort_events(&run->events);
    vr_hash_tick(run);
}

/* Slots cannot be added within a tick, where items are known by pointer. */
static void reserve_slots(VrRun *run)
{
    size_t by_hands = VR_HAND_COUNT * (vr_samples_due(run) + 1);
    vr_reserve_items(run, (int)by_hands + vr_launches_due(run) + vr_bolts_due(run) +
                              run->state->shrink.drops_left);
}

static void place_items(VrRun *run)
{
    for (int index = 0; index < run->scene->item_count; index++) {
        const VrItemSpec *spec = &run->scene->items[index];
        if (spec->held_by == VR_NO_HAND) {
            vr_add_scene_item(run, index, 0, spec->pose, 1)->velocity = spec->velocity;
        } else {
            vr_start_holding(run, index);
        }
    }
}

void vr_first_tick(VrRun *run)
{
    vr_start_devices(run);
    vr_start_shrinking(run);
    place_items(run);
    vr_start_sabers(run);
    reserve_slots(run);
    vr_advance_targets(run);
    move_player(run);
    end_tick(run);
}

static void begin_tick(VrRun *run)
{
    run->state->tick++;
    run->state->time = vr_tick_end(run);
    reserve_slots(run);
    run->events.list.count = 0;
    run->events.things.count = 0;
    run->settled.count = 0;
    run->removed.count = 0;
    run->strokes.count = 0;
    vr_slots_clear(&run->workspace->changed);
    vr_slots_clear(&run->workspace->changed_targets);
    vr_begin_device_tick(run);
    vr_begin_physics(run);
}

void vr_next_tick(VrRun *run)
{
    begin_tick(run);
    vr_advance_targets(run);
    move_player(run);
    move_world(run);
    end_tick(run);
}
