/* Which hands hold the table, and so what moves it now. */
#include "core/mechanics/table/motion.h"
#include "core/mechanics/table/table.h"
#include "core/player/devices.h"

static bool is_anchored(const VrTableState *table)
{
    return table->hands[VR_LEFT].anchored || table->hands[VR_RIGHT].anchored;
}

static void update_grid(VrRun *run)
{
    VrTableState *table = &run->state->table;
    bool moves = is_anchored(table) || table->coasting || table->hands[VR_LEFT].lifting ||
                 table->hands[VR_RIGHT].lifting;
    if (moves != table->grid) {
        table->grid = moves;
        run->state->rig_moved = true; /* Its row shows the grid. */
        vr_emit(run, VR_EVENT_GRID)->word = moves ? "on" : "off";
    }
}

static bool has_jumped(const VrRun *run, VrDevice hand)
{
    const VrTableHand *state = &run->state->table.hands[hand];
    return (state->anchored || state->lifting) &&
           !vr_track_is_continuous(run->track, hand, vr_current_sample(run),
                                   run->params->track_max_speed);
}

/* A gap in tracking, or a rig that something else has moved, is no motion of a hand. */
static bool was_disturbed(const VrRun *run)
{
    const VrTableState *table = &run->state->table;
    bool new_sample = table->next_sample != run->state->next_sample;
    return !vr_same_rig(&table->rig, &run->state->rig) ||
           (new_sample && (has_jumped(run, VR_LEFT) || has_jumped(run, VR_RIGHT)));
}

static void remember(VrRun *run)
{
    VrTableState *table = &run->state->table;
    table->time = run->state->time;
    table->rig = run->state->rig;
    table->next_sample = run->state->next_sample;
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        table->hands[hand].position = run->state->devices[hand].room_pose.position;
    }
    update_grid(run);
}

static void let_go(VrTableState *table)
{
    table->coasting = false;
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        table->hands[hand].anchored = table->hands[hand].lifting = false;
    }
}

void vr_move_table(VrRun *run)
{
    VrTableState *table = &run->state->table;
    if (!table->grid) {
        return;
    }
    if (run->state->shrink.context != VR_OUT) {
        let_go(table);
    }
    if (was_disturbed(run)) {
        vr_take_anchors(run);
    }
    double seconds = run->state->time - table->time;
    if (seconds > 0) {
        vr_measure(run, VR_MEASURE_GRID_TIME, seconds);
        vr_lift_table(run);
        if (is_anchored(table)) {
            vr_follow_anchors(run, seconds);
        } else if (table->coasting) {
            vr_coast_table(run, seconds);
        }
    }
    remember(run);
}

static void set_anchored(VrRun *run, VrDevice hand, bool anchored)
{
    VrTableState *table = &run->state->table;
    if (!is_anchored(table)) {
        table->velocity = (VrTableMotion){0};
    }
    table->hands[hand].anchored = anchored;
    table->coasting = !is_anchored(table) && vr_is_worth_coasting(run);
    vr_take_anchors(run);
    remember(run);
    if (anchored) {
        VrEvent *event = vr_emit(run, VR_EVENT_ANCHOR);
        event->hand = hand;
        event->position = table->hands[hand].anchor;
    }
}

void vr_hold_table(VrRun *run, VrDevice hand)
{
    const VrParams *params = run->params;
    VrTableHand *state = &run->state->table.hands[hand];
    if (run->state->shrink.context != VR_OUT) {
        return;
    }
    if (state->anchored ? !vr_is_down(run, hand, params->table_button)
                        : vr_take_press(run, hand, params->table_button)) {
        set_anchored(run, hand, !state->anchored);
    }
    if (state->lifting ? !vr_is_down(run, hand, params->table_height_button)
                       : vr_take_press(run, hand, params->table_height_button)) {
        state->lifting = !state->lifting;
        remember(run);
    }
}
