/* One run, from its start to its end. */
#pragma once

#include "core/vrsim.h"

#include <glib.h>

/* Sees every tick, the start state included. Returning false ends the run there. */
typedef struct {
    void *context;
    bool (*see_tick)(void *context, VrRun *run);
} Observer;

typedef struct {
    int64_t ticks;
    double duration;
    uint64_t hash;
    bool stopped;                /* by an observer, before its end */
    VR_LIST(VrAttempt) attempts; /* in order of number */
    VrTotals totals;
    int64_t event_counts[VR_EVENT_TYPE_COUNT];
    int64_t kills[VR_KIND_COUNT]; /* by weapon */
} RunResult;

/* Thread-safe. */
RunResult *simulate(const VrModel *model, const Observer *observers, size_t observer_count);
void run_result_free(RunResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunResult, run_result_free)
