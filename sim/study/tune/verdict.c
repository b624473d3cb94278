#include "sim/study/tune/verdict.h"

#include "sim/study/results/pool_json.h"

#include <string.h>

#define TOLERANCE 0.01
#define WIDEST_TOLERANCE 0.05
#define ROUNDING 1e-9      /* 0.61 - 0.6 is a little more than 0.01 */
#define LEAN 1e-6          /* too little to outweigh a hit */
#define SMALLEST_SCALE 0.1 /* so that a tenth of a millimetre is never worth a digit */
#define NO_VALUE_GAP 1e6

/* Costs lie within 1 of these. */
enum { COST_MET = 0, COST_UNMET = 2, COST_FAILED = 4 };

static Reading read_goal(const Goal *goal, const Design *design, const GPtrArray *runs)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint index = 0; index < runs->len; index++) {
        if (goal->by_trial[trial_of_run(runs, index)]) {
            g_ptr_array_add(own, runs->pdata[index]);
        }
    }
    g_auto(Pool) pool = pool_of(design, own, NULL);
    Score score = pool_figures(&pool).tally.statistics.total;
    return (Reading){own->len > 0 ? pool_metric(&pool, goal->metric) : NAN, score.scored,
                     moments_mean(&score.figures[FIGURE_MISS_DISTANCE]),
                     moments_mean(&score.figures[FIGURE_RADIAL_ERROR])};
}

void read_goals(const Goals *goals, const Design *design, const GPtrArray *runs, Reading *readings)
{
    for (size_t index = 0; index < goals->count; index++) {
        readings[index] = read_goal(&goals->at[index], design, runs);
    }
}

double goal_shortfall(const Goal *goal, const Reading *reading)
{
    double excess = reading->value - goal->target;
    bool is_enough = goal_is_objective(goal) || (goal->relation == GOAL_AT_LEAST && excess >= 0) ||
                     (goal->relation == GOAL_AT_MOST && excess <= 0);
    return is_enough ? 0 : fabs(excess);
}

/* What makes shortfalls in different units comparable. */
static double scale_of(const Goal *goal)
{
    return goal->is_rate || goal->target == 0 ? 1 : fabs(goal->target);
}

bool goal_is_met(const Goal *goal, const Reading *reading)
{
    double tolerance = goal->relation == GOAL_EQUAL ? TOLERANCE * scale_of(goal) + ROUNDING : 0;
    if (goal->relation == GOAL_EQUAL && goal->is_rate && reading->attempts > 0) {
        tolerance = vr_clamp(0.5 / reading->attempts, TOLERANCE, WIDEST_TOLERANCE) + ROUNDING;
    }
    return isfinite(reading->value) && goal_shortfall(goal, reading) <= tolerance;
}

/* Into -1 to 1, in the same order. */
static double squash(double value)
{
    return value / (1 + fabs(value));
}

static bool wants_more_hits(const Goal *goal, const Reading *reading)
{
    return goal->counts_hits &&
           (goal->relation == GOAL_MAXIMIZE || goal->relation == GOAL_AT_LEAST ||
            (goal->relation == GOAL_EQUAL &&
             (reading->value < goal->target || (goal->is_rate && goal->target == 1))));
}

/* From 0 to 1. The radial error tells apart runs in which everything hits. */
static double wideness(const Reading *reading)
{
    double radial_error = isfinite(reading->radial_error) ? reading->radial_error : 0;
    double metres = reading->miss_distance + radial_error / 1000;
    return isfinite(metres) ? squash(metres) : 1;
}

/* Between two hits a count is flat, but the misses show which way the next hit lies. */
static double lean_of(const Goal *goal, const Reading *reading)
{
    double sign = wants_more_hits(goal, reading) ? 1 : -1;
    return goal->counts_hits ? sign * LEAN * wideness(reading) : 0;
}

/* While nothing hits, a nearer miss is a better result in its own right. */
static double penalty_of(const Goal *goal, const Reading *reading)
{
    return wants_more_hits(goal, reading) && reading->value == 0 ? wideness(reading) : 0;
}

static void judge_objective(Verdict *verdict, const Goal *goal, const Reading *reading)
{
    bool wants_most = goal->relation == GOAL_MAXIMIZE;
    verdict->loss = (wants_most ? -reading->value : reading->value) + penalty_of(goal, reading);
    verdict->loss_scale = goal->is_rate ? 1 : vr_max(fabs(verdict->loss), SMALLEST_SCALE);
    verdict->is_perfect = wants_most ? goal->is_rate && reading->value == 1
                                     : reading->value == 0 && !strstr(goal->metric, "bias");
}

static double gap_of(const Goal *goal, const Reading *reading)
{
    if (!isfinite(reading->value)) {
        return NO_VALUE_GAP;
    }
    double share = vr_min(goal_shortfall(goal, reading) / scale_of(goal), NO_VALUE_GAP);
    return share > 0 ? share + penalty_of(goal, reading) : 0;
}

Verdict verdict_of(const Goals *goals, const Reading *readings)
{
    Verdict verdict = {.is_met = true, .is_perfect = true};
    bool has_objective = false;
    double lean = 0;
    for (size_t index = 0; index < goals->count; index++) {
        const Goal *goal = &goals->at[index];
        const Reading *reading = &readings[index];
        bool wants_centre =
            wants_more_hits(goal, reading) ||
            (goal->relation == GOAL_MINIMIZE && strstr(goal->metric, "missDistance"));
        verdict.is_met &= goal_is_met(goal, reading);
        verdict.gap += gap_of(goal, reading) * gap_of(goal, reading);
        verdict.scatter += wants_centre ? reading->radial_error : NAN;
        lean += lean_of(goal, reading);
        if (goal_is_objective(goal)) {
            has_objective = true;
            judge_objective(&verdict, goal, reading);
        }
    }
    verdict.gap = sqrt(verdict.gap);
    verdict.is_perfect &= verdict.is_met;
    verdict.cost = (verdict.is_met ? COST_MET : COST_UNMET) +
                   squash((verdict.is_met && has_objective ? verdict.loss : verdict.gap) + lean);
    return verdict;
}

Verdict verdict_of_failure(void)
{
    return (Verdict){.gap = INFINITY, .cost = COST_FAILED, .scatter = NAN};
}

bool verdict_keeps_up(const Verdict *verdict, const Verdict *best, Closeness closeness)
{
    static const struct {
        double loss, gap;
    } slack[] = {[SAME_RESULT] = {0.001, 0.004},
                 [ABOUT_AS_WELL] = {0.05 + ROUNDING, 0.02},
                 [WORTH_A_LOOK] = {0.1 + ROUNDING, 0.1 + ROUNDING}};
    if (!best->is_met) {
        return verdict->is_met || verdict->gap <= best->gap + slack[closeness].gap;
    }
    if (best->is_perfect && closeness == SAME_RESULT) {
        return verdict->is_perfect;
    }
    return verdict->is_met &&
           verdict->loss <= best->loss + slack[closeness].loss * best->loss_scale;
}
