/* The results of a sweep or a batch, gathered from its runs in order. */
#pragma once

#include "sim/study/results/block.h"

typedef struct {
    const Design *design;
    VR_LIST(Block) blocks; /* for each point at which a run was played */
    GPtrArray *first_runs; /* of StudyRun: those played at the first such point, a batch's rows */
    GPtrArray *failed;     /* of StudyRun, each error of a trial once */
    bool is_partial;
    const char *metric; /* the design's, or a saber's rate in place of a hit rate that none has */

    GPtrArray *open_runs; /* those played at the latest point */
    GHashTable *errors;
} Results;

Results results_new(const Design *design);
void results_clear(Results *results);

/* Runs must come by rising point, then trial. */
void results_add(Results *results, StudyRun *run);

/* `missing` is the first run that should have come and did not, or SIZE_MAX. A sweep then drops
 * its unfinished row. */
void results_finish(Results *results, size_t missing);

/* The index of the best block by the metric, with ties going to the one that misses by
 * least; SIZE_MAX if none has a value. */
size_t results_best(const Results *results);

/* Whether the sweep is whole, and the axis has several values that all give the same runs. */
bool results_ignore_axis(const Results *results, size_t axis);

/* Of all blocks. */
Tally results_tally(const Results *results);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Results, results_clear)
