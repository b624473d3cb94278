#include "sim/study/runs/tally.h"

const VrMeasure saber_rates[SABER_RATE_COUNT] = {VR_MEASURE_DEFLECT_RATE, VR_MEASURE_CUT_RATE};

static ShiftedScore shifted_score(const Score *score)
{
    return (ShiftedScore){score->scored, score->scored_hits, score->figures[FIGURE_MISS_DISTANCE],
                          score->figures[FIGURE_RADIAL_ERROR]};
}

ShiftedScore shifted_score_of(const RunResult *result)
{
    Statistics statistics = statistics_of(result);
    return shifted_score(&statistics.total);
}

Tally tally_of(const RunResult *result, Observed observed)
{
    Tally tally = {.statistics = statistics_of(result), .runs = 1, .ticks = (double)result->ticks};
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        tally.events[type] = (double)result->event_counts[type];
    }
    tally.earlier = tally.later = shifted_score(&tally.statistics.total);
    if (observed != OBSERVED_NOTHING) {
        /* A blade hits without an attempt. */
        bool hit = result->attempts.count > 0 ? tally.statistics.total.hits > 0
                                              : result->event_counts[VR_EVENT_HIT] > 0;
        tally.verdicts[observed == OBSERVED_HIT][hit] = 1;
    }
    return tally;
}

static void merge_shifted(ShiftedScore *score, const ShiftedScore *other)
{
    score->scored += other->scored;
    score->hits += other->hits;
    moments_merge(&score->miss_distance, &other->miss_distance);
    moments_merge(&score->radial_error, &other->radial_error);
}

void tally_merge(Tally *tally, const Tally *other)
{
    statistics_merge(&tally->statistics, &other->statistics);
    tally->runs += other->runs;
    tally->ticks += other->ticks;
    tally->recorded_runs += other->recorded_runs;
    tally->synthetic_runs += other->synthetic_runs;
    tally->adapting_runs += other->adapting_runs;
    tally->inferred_runs += other->inferred_runs;
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        tally->events[type] += other->events[type];
    }
    merge_shifted(&tally->earlier, &other->earlier);
    merge_shifted(&tally->later, &other->later);
    for (int observed = 0; observed < 2; observed++) {
        tally->verdicts[observed][false] += other->verdicts[observed][false];
        tally->verdicts[observed][true] += other->verdicts[observed][true];
    }
}

Agreement tally_agreement(const Tally *tally)
{
    const double *missed = tally->verdicts[false];
    const double *hit = tally->verdicts[true];
    double runs = missed[false] + missed[true] + hit[false] + hit[true];
    double agreed = missed[false] + hit[true];
    double by_chance = ((missed[false] + missed[true]) * (missed[false] + hit[false]) +
                        (hit[false] + hit[true]) * (missed[true] + hit[true])) /
                       runs;
    return (Agreement){runs, agreed, (agreed - by_chance) / (runs - by_chance)};
}
