/* Cross-validation. The players are dealt into folds, and each fold plays the values that the other
 * folds would have chosen among those tried. Where nobody is named, tracks stand for players. */
#pragma once

#include "sim/study/tune/landscape.h"

typedef struct {
    size_t count;     /* 0 if there is nobody to leave out */
    size_t *of_trial; /* each trial's fold */
    bool is_by_player;
} Folds;

/* Deals the trials of these runs. */
Folds folds_deal(const Design *design, const Goals *goals, const GPtrArray *runs);
void folds_clear(Folds *folds);

/* Sets the point's `fold_costs` from its runs. */
void folds_judge(const Folds *folds, const Design *design, const Goals *goals,
                 const GPtrArray *runs, Point *point);

/* The best point of the slice without the fold's players. */
Values folds_choice(const Landscape *landscape, const Slice *slice, size_t fold);
