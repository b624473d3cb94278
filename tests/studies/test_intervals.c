/* The 95% intervals, against SciPy and statsmodels, and by how often they hold the truth. */
#include "core/math/random.h"
#include "sim/study/figures/intervals.h"
#include "tests/support/check.h"

#include <stdbool.h>

enum { STUDIES = 4000, MOST_PLAYERS = 40 };

static void assert_interval(Interval interval, double low, double high)
{
    assert_near(interval.low, low, 1e-8);
    assert_near(interval.high, high, 1e-8);
}

TEST(students_percentile_is_scipys)
{
    const double cases[][2] = {{1, 12.7062047}, {11, 2.2009852}, {15, 2.1314495},
                               {16, 2.1199053}, {30, 2.0422725}, {1000, 1.9623391}};
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        assert_near(student_95(cases[index][0]), cases[index][1], 2e-6);
    }
}

TEST(intervals_agree_with_other_implementations)
{
    assert_interval(estimate_rate((Rate){0, 10}).interval, 0, 0.277532800);
    assert_interval(estimate_rate((Rate){110, 288}).interval, 0.327733976, 0.439262803);
    assert_interval(estimate_unpaired_rates((Rate){56, 70}, (Rate){48, 80}).interval, 0.052431472,
                    0.333872654);
    assert_interval(estimate_paired_rates(1, 7, 21).interval, -0.508359307, -0.013379824);

    const Rate players[] = {{2, 10}, {9, 10}, {5, 20}, {30, 40}, {11, 25}};
    assert_interval(clustered_interval(players, 5), 0.219368419, 0.833834579);

    const double values[] = {0.31, 0.12, 0.55, 0.4, 0.27};
    Moments moments = {0};
    for (size_t index = 0; index < G_N_ELEMENTS(values); index++) {
        moments_add(&moments, values[index]);
    }
    assert_interval(estimate_mean(&moments).interval, 0.132306190, 0.527693810);
}

TEST(players_who_score_alike_leave_the_doubt_of_their_attempts)
{
    const Rate players[] = {{0, 5}, {0, 5}};
    assert_interval(clustered_interval(players, 2), 0, 0.277532800);
    Estimate certain = {0.5, {0.5, 0.5}};
    assert_interval(estimate_no_surer_than(certain, (Estimate){0.2, {0.1, 0.4}}).interval, 0.4,
                    0.7);
}

/* Players' own rates lie evenly within `spread` of `rate`. Under a second setting, each gains
 * `gain` of their misses, or up to all of that more or less, and loses a tenth of their hits. */
typedef struct {
    int players, fewest_attempts, most_attempts;
    double rate, spread, gain;
} Population;

typedef struct {
    double pooled, independent, player_mean, change;
} Coverage;

static bool happens(VrRandom *random, double chance)
{
    return vr_random_uniform(random, 0, 1) < chance;
}

typedef struct {
    Rate hits;
    double gained, lost;
} Session;

static Session draw_session(const Population *people, VrRandom *random)
{
    double rate = people->rate + vr_random_uniform(random, -people->spread, people->spread);
    double gain =
        people->players > 1 ? vr_random_uniform(random, 0, 2 * people->gain) : people->gain;
    int attempts =
        (int)vr_random_uniform(random, people->fewest_attempts, people->most_attempts + 1);
    Session session = {.hits.trials = attempts};
    for (int attempt = 0; attempt < attempts; attempt++) {
        bool hit = happens(random, rate);
        session.hits.successes += hit;
        session.gained += !hit && happens(random, gain);
        session.lost += hit && happens(random, 0.1);
    }
    return session;
}

static double share_held(Interval interval, double truth)
{
    return interval.low <= truth && truth <= interval.high ? 100.0 / STUDIES : 0;
}

static void add_study(Coverage *coverage, const Population *people, VrRandom *random)
{
    Rate players[MOST_PLAYERS];
    Session all = {0};
    Moments rates = {0};
    Moments changes = {0};
    for (int player = 0; player < people->players; player++) {
        Session own = draw_session(people, random);
        players[player] = own.hits;
        all = (Session){rate_sum(all.hits, own.hits), all.gained + own.gained, all.lost + own.lost};
        moments_add(&rates, own.hits.successes / own.hits.trials);
        moments_add(&changes, (own.gained - own.lost) / own.hits.trials);
    }
    Estimate independent = estimate_rate(all.hits);
    Estimate mean = independent;
    Interval pooled = independent.interval;
    Estimate change = estimate_paired_rates(all.gained, all.lost, all.hits.trials);
    if (people->players > 1) {
        pooled = clustered_interval(players, (size_t)people->players);
        mean = estimate_no_surer_than(estimate_mean(&rates), independent);
        change = estimate_no_surer_than(estimate_mean(&changes), change);
    }
    coverage->pooled += share_held(pooled, people->rate);
    coverage->independent += share_held(independent.interval, people->rate);
    coverage->player_mean += share_held(mean.interval, people->rate);
    coverage->change +=
        share_held(change.interval, (1 - people->rate) * people->gain - people->rate * 0.1);
}

static Coverage coverage_of(Population people)
{
    VrRandom random = vr_random_stream(1, (uint64_t)people.players, 0);
    Coverage coverage = {0};
    for (int study = 0; study < STUDIES; study++) {
        add_study(&coverage, &people, &random);
    }
    print_message("%2d players, %d to %d attempts, rate %.2f ± %.2f: pooled %.1f%%, mean %.1f%%, "
                  "change %.1f%%; as independent attempts %.1f%%\n",
                  people.players, people.fewest_attempts, people.most_attempts, people.rate,
                  people.spread, coverage.pooled, coverage.player_mean, coverage.change,
                  coverage.independent);
    return coverage;
}

TEST(intervals_hold_the_truth_about_95_times_in_100)
{
    const Population populations[] = {
        {1, 20, 60, 0.6, 0, 0.3},   {5, 40, 40, 0.5, 0.3, 0.3},   {12, 24, 24, 0.4, 0.3, 0.3},
        {12, 24, 24, 0.4, 0, 0.05}, {12, 5, 80, 0.85, 0.15, 0.3}, {40, 1, 20, 0.5, 0.4, 0.3},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(populations); index++) {
        Coverage coverage = coverage_of(populations[index]);
        assert_between(coverage.pooled, 93, 98);
        assert_between(coverage.player_mean, 93, 98);
        assert_between(coverage.change, 93, 98);
        if (populations[index].spread >= 0.3) {
            assert_between(coverage.independent, 0, 85);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(students_percentile_is_scipys),
        cmocka_unit_test(intervals_agree_with_other_implementations),
        cmocka_unit_test(players_who_score_alike_leave_the_doubt_of_their_attempts),
        cmocka_unit_test(intervals_hold_the_truth_about_95_times_in_100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
