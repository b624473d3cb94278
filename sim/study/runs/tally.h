/* What a study counts of one run or of many. It is plain doubles, and all zeroes is no run. */
#pragma once

#include "sim/formats/trials.h"
#include "sim/study/figures/statistics.h"

/* The outcome with every inferred release one sample earlier or later. */
typedef struct {
    double scored, hits;
    Moments miss_distance, radial_error;
} ShiftedScore;

typedef struct {
    Statistics statistics;
    double runs, ticks;
    double recorded_runs, synthetic_runs, adapting_runs, inferred_runs;
    double events[VR_EVENT_TYPE_COUNT];
    ShiftedScore earlier, later;
    double verdicts[2][2]; /* runs, by whether there was a hit in the real game and in ours */
} Tally;

/* A saber makes no attempts, and is judged by these. */
enum { SABER_RATE_COUNT = 2 };
extern const VrMeasure saber_rates[SABER_RATE_COUNT];

ShiftedScore shifted_score_of(const RunResult *result);

/* Its shifted scores are the run's own, as they are for releases that are known. */
Tally tally_of(const RunResult *result, Observed observed);
void tally_merge(Tally *tally, const Tally *other);

static inline bool tally_has_attempts(const Tally *tally)
{
    return tally->statistics.total.attempts > 0;
}

/* With the real game, over the runs whose outcome was observed. */
typedef struct {
    double runs, agreed;
    double kappa; /* Cohen's: 0 is what chance would give, 1 is perfect; may be NAN */
} Agreement;

Agreement tally_agreement(const Tally *tally);
