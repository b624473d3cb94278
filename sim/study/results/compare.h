/* The paired difference between two sets of runs: the same trials under other values, or the same
 * players in another condition. */
#pragma once

#include "sim/study/figures/intervals.h"
#include "sim/study/runs/design.h"
#include "sim/study/runs/study_run.h"

typedef struct {
    const char *name;
    Rate hits;
    Moments miss_distance;
} PlayerScore;

enum { ANY_WEAPON = VR_NONE };

/* Of PlayerScore, for each player with a scored attempt, in order of appearance. The runs that
 * name no player count as one, with an empty name. */
GArray *player_scores(const Design *design, const GPtrArray *runs, int weapon);

/* Players are paired if the sets share several, and otherwise attempts. */
typedef struct {
    double paired_players, paired_attempts; /* at most one is above 0 */
    Estimate hit_rate, miss_distance;
} Comparison;

/* Both lists are by rising trial. */
Comparison compare_runs(const Design *design, const GPtrArray *runs, const GPtrArray *baseline);
