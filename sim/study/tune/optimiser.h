/* One call of an NLopt algorithm on a slice of the landscape. */
#pragma once

#include "sim/study/tune/landscape.h"

#include <nlopt.h>

/* What it costs to fall short of the goals, against an objective's share of `loss_scale`. */
typedef struct {
    double per_gap, per_squared_gap;
} Fine;

/* NLopt sees the free knobs, each as a share of its bounds. */
typedef struct {
    Landscape *landscape;
    const Slice *slice;
    size_t free[MAX_KNOBS];
    unsigned count;
    const Fine *fine; /* NULL while no objective can make up for an unmet goal */
    double loss_scale;
} Search;

typedef struct {
    double low[MAX_KNOBS], high[MAX_KNOBS];
} Box;

/* Fills a share for each free knob. */
void find_shares(const Search *search, const Values *values, double *shares);

/* The most points that one call tries. */
size_t stage_budget(size_t free_count);

/* It starts from the best point so far, and leaves its outcome in the landscape. A descent ends at
 * `last_steps`, which is NULL for a global algorithm. */
void optimise(Search *search, nlopt_algorithm algorithm, const Box *box, const double *last_steps);
