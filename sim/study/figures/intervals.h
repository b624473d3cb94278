/* 95% intervals of rates and means, of several players and of paired data. docs/studies.md gives
 * the formulas. */
#pragma once

#include "sim/study/figures/moments.h"

#include <stddef.h>

typedef struct {
    double low, high;
} Interval;

typedef struct {
    double value;
    Interval interval;
} Estimate;

typedef struct {
    double successes, trials;
} Rate;

static inline Rate rate_sum(Rate a, Rate b)
{
    return (Rate){a.successes + b.successes, a.trials + b.trials};
}

/* Wilson's; NAN without a trial. */
Interval wilson_interval(double successes, double trials);

/* The 97.5th percentile of Student's t, for a whole number of degrees of freedom from 1. */
double student_95(double degrees);

/* With Student's interval. */
Estimate estimate_mean(const Moments *moments);

/* With Wilson's interval. */
Estimate estimate_rate(Rate rate);

/* For the pooled rate of two or more players, each with a trial, who may differ from one another.
 * It is never narrower than Wilson's, which takes every trial to be independent. */
Interval clustered_interval(const Rate *players, size_t count);

/* The change in a rate over `pairs` paired trials, of which some became successes and some
 * stopped being so, with Bonett and Price's interval. */
Estimate estimate_paired_rates(double gained, double lost, double pairs);

/* The change from `old` to `now`, which share no trial, with Newcombe's interval. */
Estimate estimate_unpaired_rates(Rate now, Rate old);

/* With an interval that reaches at least as far to each side as the other's does from its own
 * value. A few players who happen to score alike would otherwise leave no doubt at all. */
Estimate estimate_no_surer_than(Estimate estimate, Estimate other);

/* With its interval cut to what is possible. */
Estimate estimate_within(Estimate estimate, double low, double high);
