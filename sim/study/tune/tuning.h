/* Tuning: the search for values that meet some goals, and all that it finds. */
#pragma once

#include "sim/study/results/block.h"
#include "sim/study/tune/choice.h"
#include "sim/study/tune/engine.h"

/* All trials, played once. */
typedef struct {
    GPtrArray *runs; /* of StudyRun, by rising trial; NULL if they were not played */
    Block block;
    Reading readings[MAX_GOALS];
} Showing;

typedef struct {
    const Plan *plan;
    Knobs knobs;
    Goals goals;
    int threads;
} TuneRequest;

typedef struct {
    const TuneRequest *request;
    Choice choice;
    GArray *engine_fields; /* of EngineField: the choice in the toolkit's own terms */
    bool is_met;
    bool is_partial; /* Ctrl-C cut the search short */

    Showing before;          /* with no knob turned */
    Showing best;            /* at the choice */
    Showing left_out;        /* each player at the values that suit the others; see folds.h */
    bool leaves_out_players; /* and not tracks */

    Points points; /* all that were tried, in order */
    size_t run_count;
    GPtrArray *failed; /* of StudyRun: the trials that could not be played, and took no part */
} Tuning;

/* The tuning borrows the request. Clear it even on failure. */
bool tune(Tuning *tuning, const TuneRequest *request, GError **error);
void tuning_clear(Tuning *tuning);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tuning, tuning_clear)
