#include "sim/study/figures/moments.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations. */
#define NORMAL_95 1.959963984540054

void moments_add(Moments *moments, double value)
{
    if (isfinite(value)) {
        moments_merge(moments, &(Moments){.count = 1, .mean = value});
    }
}

/* Chan, Golub and LeVeque's update, which loses no digits to a large mean. */
void moments_merge(Moments *moments, const Moments *other)
{
    if (other->count == 0) {
        return;
    }
    double share = other->count / (moments->count + other->count);
    double shift = other->mean - moments->mean;
    moments->squares += other->squares + shift * shift * moments->count * share;
    moments->mean += shift * share;
    moments->count += other->count;
}

double moments_mean(const Moments *moments)
{
    return moments->count > 0 ? moments->mean : NAN;
}

double moments_deviation(const Moments *moments)
{
    return moments->count > 1 ? sqrt(moments->squares / (moments->count - 1)) : NAN;
}

Interval wilson_interval(double successes, double trials)
{
    if (trials == 0) {
        return (Interval){NAN, NAN};
    }
    double added = NORMAL_95 * NORMAL_95;
    double centre = (successes + added / 2) / (trials + added);
    double reach =
        NORMAL_95 * sqrt(successes * (trials - successes) / trials + added / 4) / (trials + added);
    return (Interval){successes == 0 ? 0 : centre - reach,
                      successes == trials ? 1 : centre + reach};
}
