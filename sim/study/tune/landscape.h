/* The points that have been tried, each once. The search asks it for values, and knows nothing of
 * runs. */
#pragma once

#include "sim/study/tune/knob.h"
#include "sim/study/tune/verdict.h"

enum { MAX_FOLDS = 5 };

typedef struct {
    Values values;
    Verdict verdict;
    double figures[MAX_GOALS];    /* each goal's metric; NAN if it has no value here */
    double fold_costs[MAX_FOLDS]; /* the cost without each fold's players */
} Point;

typedef VR_LIST(Point) Points;

typedef struct {
    const Knobs *knobs;

    /* Fills in points that have only their values. False stops the search. */
    bool (*measure)(void *context, Point *points, size_t count);
    void *context;

    Points points; /* in the order in which they were tried */
    bool is_stopped;
} Landscape;

/* The knobs that are held at some values, while the rest are free within their bounds. */
typedef struct {
    Values values;
    bool is_held[MAX_KNOBS];
} Slice;

/* Once it is stopped, new values fail. */
Verdict landscape_try(Landscape *landscape, Values values);

/* Tries several at once, which keeps more threads busy. */
void landscape_try_all(Landscape *landscape, const Values *values, size_t count);

bool slice_has(const Slice *slice, const Knobs *knobs, const Values *values);
size_t slice_free_count(const Slice *slice, const Knobs *knobs);

/* The earliest point of the lowest cost in the slice; a failure at the slice's values if none. */
Point landscape_best(const Landscape *landscape, const Slice *slice);

static inline Values values_with(Values values, size_t knob, double value)
{
    values.at[knob] = value;
    return values;
}
