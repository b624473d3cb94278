#include "sim/study/tune/search.h"

#include <nlopt.h>

/* As shares of the way from one bound to the other. */
#define FIRST_STEP 0.04
#define LAST_STEP 1e-4

/* As shares of the promising box. */
#define MARGIN 0.25
#define FINEST_TOOTH 0.02

enum { MAX_DESCENTS = 3 };

/* NLopt sees the free knobs, each as a share of its bounds. */
typedef struct {
    Landscape *landscape;
    const Slice *slice;
    size_t free[MAX_KNOBS];
    unsigned count;
} Search;

typedef struct {
    double low[MAX_KNOBS], high[MAX_KNOBS];
} Box;

static const Knob *free_knob(const Search *search, size_t index)
{
    return &search->landscape->knobs->at[search->free[index]];
}

static void find_shares(const Search *search, const Values *values, double *shares)
{
    for (size_t index = 0; index < search->count; index++) {
        shares[index] = knob_share(free_knob(search, index), values->at[search->free[index]]);
    }
}

/* Of each call of NLopt. */
static size_t stage_budget(size_t free_count)
{
    return free_count * (15 + 5 * free_count);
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
    return landscape_try(search->landscape, values).cost;
}

/* The outcome is in the landscape, however NLopt ends. Without `last_steps` it takes its whole
 * budget. */
static void optimise(Search *search, nlopt_algorithm algorithm, const Box *box,
                     const double *last_steps)
{
    Point best = landscape_best(search->landscape, search->slice);

    double shares[MAX_KNOBS] = {0};
    find_shares(search, &best.values, shares);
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

/* Around the points that do about as well as the best. */
static Box promising_box(const Search *search, const Point *best)
{
    Box box = {0};
    find_shares(search, &best->values, box.low);
    find_shares(search, &best->values, box.high);
    const Landscape *landscape = search->landscape;
    for (size_t tried = 0; tried < landscape->points.count; tried++) {
        const Point *point = &landscape->points.at[tried];
        if (slice_has(search->slice, landscape->knobs, &point->values) &&
            verdict_keeps_up(&point->verdict, &best->verdict, WORTH_A_LOOK)) {
            double shares[MAX_KNOBS] = {0};
            find_shares(search, &point->values, shares);
            for (size_t index = 0; index < search->count; index++) {
                box.low[index] = vr_min(box.low[index], shares[index]);
                box.high[index] = vr_max(box.high[index], shares[index]);
            }
        }
    }
    for (size_t index = 0; index < search->count; index++) {
        double margin = MARGIN * (box.high[index] - box.low[index]) + LAST_STEP;
        box.low[index] = vr_max(box.low[index] - margin, 0);
        box.high[index] = vr_min(box.high[index] + margin, 1);
    }
    return box;
}

static Box whole_box(void)
{
    Box box = {0};
    for (size_t index = 0; index < MAX_KNOBS; index++) {
        box.high[index] = 1;
    }
    return box;
}

/* Among steps, a descent gains nothing from strides finer than the comb that follows it. */
static void descend(Search *search, const Point *best, bool has_steps)
{
    Box box = promising_box(search, best);
    double last_steps[MAX_KNOBS] = {0};
    for (size_t index = 0; index < search->count; index++) {
        double tooth = has_steps ? FINEST_TOOTH * (box.high[index] - box.low[index]) : 0;
        last_steps[index] = vr_max(tooth, LAST_STEP);
    }
    Box whole = whole_box();
    optimise(search, NLOPT_LN_SBPLX, &whole, last_steps);
}

static void comb(Search *search)
{
    Point best = landscape_best(search->landscape, search->slice);
    if (!best.verdict.is_perfect) {
        Box box = promising_box(search, &best);
        optimise(search, NLOPT_GN_DIRECT, &box, NULL);
    }
}

size_t search_budget(size_t free_count)
{
    return 5 * stage_budget(free_count) / 2;
}

void search_slice(Landscape *landscape, const Slice *slice, bool has_steps)
{
    Search search = {landscape, slice, {0}, 0};
    for (size_t knob = 0; knob < landscape->knobs->count; knob++) {
        if (!slice->is_held[knob]) {
            search.free[search.count++] = knob;
        }
    }
    Box whole = whole_box();
    optimise(&search, NLOPT_GN_DIRECT_L, &whole, NULL);
    Point best = landscape_best(landscape, slice);
    bool is_gaining = true;
    for (int done = 0; done < MAX_DESCENTS && is_gaining && !best.verdict.is_perfect; done++) {
        descend(&search, &best, has_steps);
        if (has_steps) {
            comb(&search);
        }
        Verdict earlier = best.verdict;
        best = landscape_best(landscape, slice);
        is_gaining =
            !verdict_keeps_up(&earlier, &best.verdict, has_steps ? WORTH_A_LOOK : SAME_RESULT);
    }
}
