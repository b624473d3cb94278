#include "sim/study/tune/search.h"

#include "sim/study/tune/optimiser.h"

#define LAST_STEP 1e-4 /* of the way from one bound to the other */

/* As shares of the promising box. */
#define MARGIN 0.25
#define FINEST_TOOTH 0.02

enum { MAX_DESCENTS = 3 };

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

/* The values that meet the goals may be a thin band, along which no descent finds its way. So the
 * goals are first allowed to slip for a fine, which then rises. */
static void follow_goals(Search search)
{
    static const Fine fines[] = {{0, 3}, {0, 30}, {3, 300}, {100, 0}};
    Point best = landscape_best(search.landscape, search.slice);
    Box whole = whole_box();
    search.loss_scale = best.verdict.loss_scale;
    for (size_t index = 0; index < VR_COUNT_OF(fines); index++) {
        search.fine = &fines[index];
        if (search.fine->per_gap == 0) { /* A light fine may favour quite another place. */
            optimise(&search, NLOPT_GN_DIRECT_L, &whole, NULL);
        }
        descend(&search, &best, false);
    }
}

static bool has_goals_and_objective(const Goals *goals)
{
    bool has_objective = false;
    for (size_t index = 0; index < goals->count; index++) {
        has_objective |= goal_is_objective(&goals->at[index]);
    }
    return has_objective && goals->count > 1;
}

size_t search_budget(size_t free_count)
{
    return 5 * stage_budget(free_count) / 2;
}

void search_slice(Landscape *landscape, const Slice *slice, const Goals *goals)
{
    Search search = {.landscape = landscape, .slice = slice};
    for (size_t knob = 0; knob < landscape->knobs->count; knob++) {
        if (!slice->is_held[knob]) {
            search.free[search.count++] = knob;
        }
    }
    Box whole = whole_box();
    optimise(&search, NLOPT_GN_DIRECT_L, &whole, NULL);
    if (has_goals_and_objective(goals)) {
        follow_goals(search);
    }
    Point best = landscape_best(landscape, slice);
    bool has_steps = goals_count_hits(goals);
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
