/* The figures of a set of runs: a track, a player, a group, or all of them. */
#pragma once

#include "sim/study/results/compare.h"

typedef struct {
    Tally tally;
    double players;    /* with a scored attempt */
    Interval hit_rate; /* of the pooled rate; from two players up, the player is the unit */
    Interval weapon_hit_rates[VR_KIND_COUNT];
    Estimate player_mean;  /* of the players' own hit rates */
    Comparison comparison; /* with the baseline */
} Figures;

typedef struct {
    size_t trial;    /* its first, whose cells name it */
    uint64_t hash;   /* of its one run, or a chain over those of several */
    GBytes *figures; /* packed */
} Pool;

/* Of runs that were played, by rising trial. `baseline` may be NULL. */
Pool pool_of(const Design *design, const GPtrArray *runs, const GPtrArray *baseline);
Pool pool_of_run(const Design *design, StudyRun *run);
void pool_clear(Pool *pool);

Figures pool_figures(const Pool *pool);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pool, pool_clear)
