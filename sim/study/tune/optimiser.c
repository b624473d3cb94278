#include "sim/study/tune/optimiser.h"

#include <float.h>

#define FIRST_STEP 0.04 /* of the way from one bound to the other */

static const Knob *free_knob(const Search *search, size_t index)
{
    return &search->landscape->knobs->at[search->free[index]];
}

void find_shares(const Search *search, const Values *values, double *shares)
{
    for (size_t index = 0; index < search->count; index++) {
        shares[index] = knob_share(free_knob(search, index), values->at[search->free[index]]);
    }
}

size_t stage_budget(size_t free_count)
{
    return free_count * (15 + 5 * free_count);
}

static double cost_of(const Search *search, const Verdict *verdict)
{
    if (!search->fine) {
        return verdict->cost;
    }
    double cost =
        verdict->loss / search->loss_scale +
        verdict->gap * (search->fine->per_gap + search->fine->per_squared_gap * verdict->gap);
    return isfinite(cost) ? cost : FLT_MAX;
}

static void find_start(const Search *search, double *shares)
{
    const Points *points = &search->landscape->points;
    double least = INFINITY;
    for (const Point *point = points->at; point < points->at + points->count; point++) {
        if (cost_of(search, &point->verdict) < least &&
            slice_has(search->slice, search->landscape->knobs, &point->values)) {
            least = cost_of(search, &point->verdict);
            find_shares(search, &point->values, shares);
        }
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is NLopt's
static double cost_at(unsigned count, const double *shares, double *gradient G_GNUC_UNUSED,
                      void *context)
{
    const Search *search = context;
    Values values = search->slice->values;
    for (size_t index = 0; index < count; index++) {
        values.at[search->free[index]] = knob_value(free_knob(search, index), shares[index]);
    }
    Verdict verdict = landscape_try(search->landscape, values);
    return cost_of(search, &verdict);
}

void optimise(Search *search, nlopt_algorithm algorithm, const Box *box, const double *last_steps)
{
    double shares[MAX_KNOBS] = {0};
    find_start(search, shares);
    nlopt_opt optimiser = nlopt_create(algorithm, search->count);
    nlopt_set_min_objective(optimiser, cost_at, search);
    nlopt_set_lower_bounds(optimiser, box->low);
    nlopt_set_upper_bounds(optimiser, box->high);
    nlopt_set_maxeval(optimiser, (int)stage_budget(search->count));
    if (last_steps) {
        nlopt_set_initial_step1(optimiser, FIRST_STEP);
        nlopt_set_xtol_abs(optimiser, last_steps);
    }
    double cost = 0;
    nlopt_optimize(optimiser, shares, &cost);
    nlopt_destroy(optimiser);
}
