/* The results of a sweep or a batch, gathered from its runs in order. */
#pragma once

#include "sim/study/results/pool.h"

typedef VR_LIST(Pool) Pools;

/* All trials at one point of the grid: a row of a sweep, or a whole batch. In a sweep, each pool
 * is compared with its like at the first point; in a batch, each group with the first group. */
typedef struct {
    size_t point;
    Pool total;
    Pools groups;
    Pools players; /* only in a batch */
} Block;

/* Of runs that were played, by rising trial. `baseline` is those at the first point, or NULL. */
Block block_of(const Design *design, const GPtrArray *runs, const GPtrArray *baseline);
void block_clear(Block *block);

typedef struct {
    const Design *design;
    VR_LIST(Block) blocks; /* for each point at which a run was played */
    GPtrArray *first_runs; /* of StudyRun: those played at the first such point, a batch's rows */
    GPtrArray *failed;     /* of StudyRun, each error of a trial once */
    bool is_partial;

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

/* The index of the best block by the design's metric, with ties going to the one that misses by
 * least; SIZE_MAX if none has a value. */
size_t results_best(const Results *results);

/* Of all blocks. */
Tally results_tally(const Results *results);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Results, results_clear)
