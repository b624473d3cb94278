#include "sim/study/figures/intervals.h"

#include "core/math/scalar.h"
#include "core/model/memory.h"

/* 95% of a normal distribution lies within this many standard deviations. */
#define NORMAL_95 1.959963984540054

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

/* Beyond the table, the Cornish-Fisher series is right to six digits. */
double student_95(double degrees)
{
    static const double table[] = {
        12.7062047362, 4.3026527297, 3.1824463053, 2.7764451052, 2.5705818356,
        2.4469118511,  2.3646242516, 2.3060041352, 2.2621571628, 2.2281388520,
        2.2009851601,  2.1788128297, 2.1603686565, 2.1447866879, 2.1314495456,
    };
    if ((size_t)degrees <= VR_COUNT_OF(table)) {
        return table[(size_t)degrees - 1];
    }
    double z2 = NORMAL_95 * NORMAL_95;
    double terms[] = {(z2 + 1) / 4, ((5 * z2 + 16) * z2 + 3) / 96,
                      (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384,
                      ((((79 * z2 + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160};
    double sum = 0;
    for (size_t term = VR_COUNT_OF(terms); term > 0; term--) {
        sum = (sum + terms[term - 1]) / degrees;
    }
    return NORMAL_95 * (1 + sum);
}

Estimate estimate_mean(const Moments *moments)
{
    double mean = moments_mean(moments);
    if (moments->count < 2) {
        return (Estimate){mean, {NAN, NAN}};
    }
    double reach =
        student_95(moments->count - 1) * moments_deviation(moments) / sqrt(moments->count);
    return (Estimate){mean, {mean - reach, mean + reach}};
}

Estimate estimate_rate(Rate rate)
{
    return (Estimate){rate.successes / rate.trials, wilson_interval(rate.successes, rate.trials)};
}

/* From the pooled rates with one player left out at a time. */
static double jackknife_variance(const Rate *players, size_t count, Rate all)
{
    Moments others = {0};
    for (const Rate *player = players; player < players + count; player++) {
        moments_add(&others, (all.successes - player->successes) / (all.trials - player->trials));
    }
    return others.squares * (others.count - 1) / others.count;
}

/* Wilson's interval for as many independent trials as would be equally uncertain, after Korn and
 * Graubard. */
Interval clustered_interval(const Rate *players, size_t count)
{
    Rate all = {0};
    for (const Rate *player = players; player < players + count; player++) {
        all = rate_sum(all, *player);
    }
    double rate = all.successes / all.trials;
    double widening = student_95((double)count - 1) / NORMAL_95;
    double variance = jackknife_variance(players, count, all) * widening * widening;
    if (variance * all.trials <= rate * (1 - rate)) {
        return wilson_interval(all.successes, all.trials);
    }
    double trials = rate * (1 - rate) / variance;
    return wilson_interval(rate * trials, trials);
}

Estimate estimate_paired_rates(double gained, double lost, double pairs)
{
    if (pairs == 0) {
        return (Estimate){NAN, {NAN, NAN}};
    }
    double up = (gained + 1) / (pairs + 2);
    double down = (lost + 1) / (pairs + 2);
    double reach = NORMAL_95 * sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
    Estimate change = {(gained - lost) / pairs, {up - down - reach, up - down + reach}};
    return estimate_within(change, -1, 1);
}

static double reach_down(Estimate estimate)
{
    return estimate.value - estimate.interval.low;
}

static double reach_up(Estimate estimate)
{
    return estimate.interval.high - estimate.value;
}

static double joint_reach(double a, double b)
{
    return sqrt(a * a + b * b);
}

Estimate estimate_unpaired_rates(Rate now, Rate old)
{
    Estimate after = estimate_rate(now);
    Estimate before = estimate_rate(old);
    double change = after.value - before.value;
    return (Estimate){change,
                      {change - joint_reach(reach_down(after), reach_up(before)),
                       change + joint_reach(reach_up(after), reach_down(before))}};
}

Estimate estimate_no_surer_than(Estimate estimate, Estimate other)
{
    if (reach_down(estimate) < reach_down(other)) {
        estimate.interval.low = estimate.value - reach_down(other);
    }
    if (reach_up(estimate) < reach_up(other)) {
        estimate.interval.high = estimate.value + reach_up(other);
    }
    return estimate;
}

Estimate estimate_within(Estimate estimate, double low, double high)
{
    if (!isnan(estimate.interval.low)) {
        estimate.interval =
            (Interval){vr_max(estimate.interval.low, low), vr_min(estimate.interval.high, high)};
    }
    return estimate;
}
