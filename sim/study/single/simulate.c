#include "sim/study/single/simulate.h"

#include "sim/base/start.h"

#include <stdlib.h>

/* Gives each kill to the weapon that last struck its target. */
typedef struct {
    const VrScene *scene;
    VrKind *last_weapon; /* by target */
} KillCredit;

static void note_strike(const KillCredit *credit, VrThing item, VrThing struck)
{
    if (struck.class != VR_THING_TARGET) {
        return;
    }
    if (item.class == VR_THING_ITEM) {
        credit->last_weapon[struck.index] = credit->scene->items[item.index].kind;
    } else if (item.class == VR_THING_MADE) {
        credit->last_weapon[struck.index] = item.index == VR_KIND_ARROW ? VR_KIND_BOW : item.index;
    }
}

static void note_strikes(const KillCredit *credit, const VrEvents *events, const VrEvent *event)
{
    if (event->type == VR_EVENT_HIT) {
        note_strike(credit, event->item, event->other);
    }
    for (size_t index = 0; index < event->thing_count; index++) {
        note_strike(credit, event->item, events->things.at[event->first_thing + index]);
    }
}

static void count_events(RunResult *result, const KillCredit *credit, const VrEvents *events)
{
    for (size_t index = 0; index < events->list.count; index++) {
        result->event_counts[events->list.at[index].type]++;
        note_strikes(credit, events, &events->list.at[index]);
    }
    for (size_t index = 0; index < events->list.count; index++) {
        const VrEvent *event = &events->list.at[index];
        if (event->type == VR_EVENT_KILL) {
            result->kills[credit->last_weapon[event->other.index]]++;
        }
    }
}

static void keep_attempts(RunResult *result, const VrRun *run)
{
    size_t count = 0;
    const VrAttempt *settled = vr_run_settled(run, &count);
    for (size_t index = 0; index < count; index++) {
        *VR_APPEND(result->attempts) = settled[index];
    }
}

static bool show_tick(VrRun *run, const Observer *observers, size_t count)
{
    bool go_on = true;
    for (size_t index = 0; index < count; index++) {
        go_on &= observers[index].see_tick(observers[index].context, run);
    }
    return go_on;
}

static int compare_numbers(const void *a, const void *b)
{
    return ((const VrAttempt *)a)->number - ((const VrAttempt *)b)->number;
}

static void conclude(RunResult *result, const VrRun *run)
{
    result->ticks = vr_run_tick(run);
    result->duration = vr_run_time(run);
    result->hash = vr_run_hash(run);
    result->totals = *vr_run_totals(run);
    if (result->attempts.count > 0) {
        qsort(result->attempts.at, result->attempts.count, sizeof(VrAttempt), compare_numbers);
    }
}

RunResult *simulate(const VrModel *model, const Observer *observers, size_t observer_count)
{
    start_simulator();
    RunResult *result = g_new0(RunResult, 1);
    KillCredit credit = {model->scene, g_new0(VrKind, model->scene->target_count)};
    VrRun *run = vr_run_new(model);
    do {
        count_events(result, &credit, vr_run_events(run));
        keep_attempts(result, run);
        result->stopped = !show_tick(run, observers, observer_count);
    } while (!result->stopped && vr_run_step(run));
    conclude(result, run);
    vr_run_free(run);
    g_free(credit.last_weapon);
    return result;
}

void run_result_free(RunResult *result)
{
    free(result->attempts.at);
    g_free(result);
}
