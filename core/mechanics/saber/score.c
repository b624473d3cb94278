#include "core/mechanics/saber/score.h"

static bool is_of_kind(const VrRun *run, VrThing thing, VrKind kind)
{
    if (thing.class == VR_THING_ITEM) {
        return run->scene->items[thing.index].kind == kind;
    }
    return thing.class == VR_THING_MADE && thing.index == (int)kind;
}

static void score_bolt(VrRun *run, const VrEvent *event)
{
    if (event->type == VR_EVENT_FIRE || event->type == VR_EVENT_LAUNCH) {
        vr_measure(run, VR_MEASURE_BOLTS_FIRED, 1);
    } else if (event->type == VR_EVENT_HIT && event->hand != VR_NO_HAND) {
        vr_measure(run, VR_MEASURE_BOLTS_RETURNED, 1);
    } else if (event->type == VR_EVENT_HIT_TAKEN) {
        vr_measure(run, VR_MEASURE_BOLTS_TAKEN, 1);
    }
}

/* A thrown saber hits with its hilt, which is no cut. */
static void score_cut(VrRun *run, const VrEvent *event)
{
    VrCuts *cuts = &vr_target_states(run->state)[event->other.index].cuts;
    if (cuts->touched && !cuts->cut) {
        cuts->cut = true;
        run->state->saber.targets_cut++;
    }
}

/* As the mean of `whole` ones and zeroes, so that runs can be merged. */
static void set_rate(VrRun *run, VrMeasure measure, double part, double whole)
{
    run->state->totals.measures[measure] = (VrTally){.count = whole, .sum = part, .peak = part > 0};
}

void vr_score_saber(VrRun *run)
{
    for (size_t i = 0; i < run->events.list.count; i++) {
        const VrEvent *event = &run->events.list.at[i];
        if (is_of_kind(run, event->item, VR_KIND_BOLT)) {
            score_bolt(run, event);
        } else if (event->type == VR_EVENT_HIT && is_of_kind(run, event->item, VR_KIND_SABER)) {
            score_cut(run, event);
        }
    }
    const VrState *state = run->state;
    const VrTally *tallies = state->totals.measures;
    if (tallies[VR_MEASURE_BOLTS_FIRED].sum > 0) {
        set_rate(run, VR_MEASURE_DEFLECT_RATE, tallies[VR_MEASURE_BOLTS_DEFLECTED].sum,
                 tallies[VR_MEASURE_BOLTS_FIRED].sum);
    }
    if (state->saber.in_scene) {
        set_rate(run, VR_MEASURE_CUT_RATE, state->saber.targets_cut, state->next_target);
    }
}
