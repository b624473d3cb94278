/* The search alone, on landscapes whose answers are known in closed form. */
#include "sim/study/tune/choice.h"
#include "tests/support/check.h"

#include <stdlib.h>

typedef double (*Formula)(const double *values, size_t goal);

typedef struct {
    Knobs knobs;
    Goals goals;
    Formula formula;
    double centre[2];  /* subtracted from the values */
    size_t stop_after; /* points; 0 is never */
    size_t point_count;
} Puzzle;

static const Goal most_hits = {
    .metric = "hitRate", .relation = GOAL_MAXIMIZE, .is_rate = true, .counts_hits = true};
static const Goal least_error = {.metric = "radialError", .relation = GOAL_MINIMIZE};

static Goal range_of(Relation relation, double target)
{
    return (Goal){.metric = "range", .relation = relation, .target = target};
}

/* For hits, the formula is the distance from a target of radius 1. */
static bool measure(void *context, Point *points, size_t count)
{
    Puzzle *puzzle = context;
    for (Point *point = points; point < points + count; point++) {
        const double values[] = {point->values.at[0] - puzzle->centre[0],
                                 point->values.at[1] - puzzle->centre[1]};
        Reading readings[MAX_GOALS];
        for (size_t goal = 0; goal < puzzle->goals.count; goal++) {
            double figure = puzzle->formula(values, goal);
            readings[goal] = puzzle->goals.at[goal].counts_hits
                                 ? (Reading){figure <= 1, 1, vr_max(figure - 1, 0), NAN}
                                 : (Reading){figure, 0, NAN, NAN};
        }
        point->verdict = verdict_of(&puzzle->goals, readings);
    }
    puzzle->point_count += count;
    return puzzle->stop_after == 0 || puzzle->point_count <= puzzle->stop_after;
}

static Choice solve(Puzzle *puzzle)
{
    Landscape landscape = {.knobs = &puzzle->knobs, .measure = measure, .context = puzzle};
    Choice choice = choose_values(&landscape, &puzzle->goals);
    free(landscape.points.at);
    return choice;
}

static Knob knob(double low, double high, double start)
{
    return (Knob){"knob", low, high, start, false};
}

static double within_a_tenth(const double *values, size_t goal G_GNUC_UNUSED)
{
    return fabs(values[0]) / 0.1;
}

static double tilted_ellipse(const double *values, size_t goal G_GNUC_UNUSED)
{
    double x = values[0] / 0.01;
    double y = values[1] / 0.02;
    return sqrt(x * x + x * y / 2 + y * y);
}

static double product(const double *values, size_t goal G_GNUC_UNUSED)
{
    return values[0] * values[1];
}

static double first_value(const double *values, size_t goal G_GNUC_UNUSED)
{
    return values[0];
}

static double sum_and_difference(const double *values, size_t goal)
{
    return goal == 0 ? values[0] + values[1] : values[0] - values[1];
}

static double bowl(const double *values, size_t goal G_GNUC_UNUSED)
{
    return 1 + values[0] * values[0];
}

static double two_valleys(const double *values, size_t goal G_GNUC_UNUSED)
{
    return vr_min(2 + fabs(values[0] - 1), 1 + 3 * fabs(values[0] - 8.3));
}

TEST(any_plateau_is_found_and_its_middle_chosen)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int draw = 0; draw < 200; draw++) {
        double centre = g_rand_double_range(random, 1, 3);
        Knob bounds = knob(g_rand_double_range(random, -0.2, 0.8),
                           centre + vr_pow(10, g_rand_double_range(random, -0.7, 2)), 1);
        Puzzle puzzle = {{{bounds}, 1}, {{most_hits}, 1}, within_a_tenth, .centre = {centre}};
        Choice choice = solve(&puzzle);
        assert_near(choice.values.at[0], centre, 0.035);
        assert_near(choice.values.at[0] * 100, round(choice.values.at[0] * 100), 1e-9);
        assert_between(choice.ranges[0].low, centre - 0.1, centre - 0.05);
        assert_between(choice.ranges[0].high, centre + 0.05, centre + 0.1);
        assert_between((double)puzzle.point_count, 1, 100);
    }
}

TEST(a_small_plateau_is_found_among_two_knobs)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int draw = 0; draw < 100; draw++) {
        double reach = g_rand_double_range(random, 0.1, 1);
        Puzzle puzzle = {{{knob(-reach, reach, 0), knob(-reach, 0.1, 0)}, 2},
                         {{most_hits}, 1},
                         tilted_ellipse,
                         .centre = {g_rand_double_range(random, -0.07, 0.07),
                                    g_rand_double_range(random, -0.07, 0.07)}};
        Choice choice = solve(&puzzle);
        assert_near(choice.values.at[0], puzzle.centre[0], 0.004);
        assert_near(choice.values.at[1], puzzle.centre[1], 0.008);
        assert_int_equal(choice.fates[0], KNOB_TUNED);
        assert_int_equal(choice.fates[1], KNOB_TUNED);
        assert_between((double)puzzle.point_count, 1, 400);
    }
}

/* Within 0.1% of the least is 0.032 either way, and within 5% is 0.224. */
TEST(a_smooth_optimum_keeps_only_the_digits_that_matter)
{
    Puzzle puzzle = {{{knob(0, 10, 0)}, 1}, {{least_error}, 1}, bowl, .centre = {3.71234}};
    Choice choice = solve(&puzzle);
    assert_near(choice.values.at[0], 3.7, 0);
    assert_between(choice.ranges[0].low, 3.488, 3.6);
    assert_between(choice.ranges[0].high, 3.82, 3.936);
}

TEST(the_deeper_valley_wins_over_the_one_at_the_start)
{
    Puzzle puzzle = {{{knob(0, 10, 1)}, 1}, {{least_error}, 1}, .formula = two_valleys};
    assert_near(solve(&puzzle).values.at[0], 8.3, 0);
}

TEST(two_goals_are_met_with_two_knobs)
{
    Puzzle puzzle = {{{knob(0, 10, 1), knob(0, 10, 1)}, 2},
                     {{range_of(GOAL_EQUAL, 9), range_of(GOAL_EQUAL, 3.4)}, 2},
                     .formula = sum_and_difference};
    Values values = solve(&puzzle).values;
    assert_near(values.at[0] + values.at[1], 9, 0.09);
    assert_near(values.at[0] - values.at[1], 3.4, 0.034);
}

/* ((x - 2) / 2)^2 + ((x - 4) / 4)^2 is least at 2.4. */
TEST(goals_at_odds_get_the_least_squares_of_their_shares)
{
    Puzzle puzzle = {{{knob(0, 10, 1)}, 1},
                     {{range_of(GOAL_EQUAL, 2), range_of(GOAL_AT_LEAST, 4)}, 2},
                     .formula = first_value};
    assert_near(solve(&puzzle).values.at[0], 2.4, 0);
}

/* The least of x + y with x - y >= 3 and y >= 1 is 5. */
TEST(an_objective_is_served_only_as_far_as_the_goals_allow)
{
    Puzzle puzzle = {{{knob(0, 10, 1), knob(1, 10, 2)}, 2},
                     {{least_error, range_of(GOAL_AT_LEAST, 3)}, 2},
                     .formula = sum_and_difference};
    Values values = solve(&puzzle).values;
    assert_true(values.at[0] - values.at[1] >= 3);
    assert_between(values.at[0] + values.at[1], 5, 5.05);
}

/* With x - y = 3 the sum is least where y is, and the goal is met down to 2.97. */
TEST(an_objective_is_served_along_a_goal_with_an_equals_sign)
{
    Puzzle puzzle = {{{knob(0, 10, 8), knob(1, 10, 5)}, 2},
                     {{least_error, range_of(GOAL_EQUAL, 3)}, 2},
                     .formula = sum_and_difference};
    Values values = solve(&puzzle).values;
    assert_near(values.at[0] - values.at[1], 3, 0.031);
    assert_near(values.at[0] + values.at[1], 5, 0.05);
}

TEST(a_knob_without_effect_is_left_as_it_was)
{
    Puzzle puzzle = {
        {{knob(0, 5, 1), knob(0, 5, 0.123)}, 2}, {{most_hits}, 1}, within_a_tenth, .centre = {2}};
    Choice choice = solve(&puzzle);
    assert_near(choice.values.at[0], 2, 0);
    assert_near(choice.values.at[1], 0.123, 0);
    assert_int_equal(choice.fates[1], KNOB_NO_EFFECT);
}

TEST(of_two_knobs_that_do_one_job_the_later_is_left)
{
    Puzzle puzzle = {{{knob(0.5, 5, 1), knob(0.5, 5, 1.5)}, 2},
                     {{range_of(GOAL_EQUAL, 6)}, 1},
                     .formula = product};
    Choice choice = solve(&puzzle);
    assert_near(choice.values.at[0], 4, 0);
    assert_near(choice.values.at[1], 1.5, 0);
    assert_int_equal(choice.fates[1], KNOB_REDUNDANT);
}

TEST(without_any_hit_the_nearest_miss_is_at_the_bound)
{
    Puzzle puzzle = {{{knob(0.5, 1.37, 1)}, 1}, {{most_hits}, 1}, within_a_tenth, .centre = {2}};
    Choice choice = solve(&puzzle);
    assert_near(choice.values.at[0], 1.37, 0);
    assert_int_equal(choice.fates[0], KNOB_AT_BOUND);
}

TEST(a_count_takes_only_whole_values)
{
    Puzzle puzzle = {
        {{{"frames", 1, 500, 5, .is_whole = true}}, 1}, {{least_error}, 1}, bowl, .centre = {17.3}};
    assert_near(solve(&puzzle).values.at[0], 17, 0);
}

TEST(a_search_can_be_stopped_at_any_point)
{
    for (size_t points = 10; points < 60; points++) {
        Puzzle puzzle = {{{knob(0, 5, 1), knob(0, 5, 1)}, 2},
                         {{most_hits}, 1},
                         within_a_tenth,
                         {2},
                         .stop_after = points};
        Choice choice = solve(&puzzle);
        assert_near(choice.values.at[0], 2, 0.5);
        assert_true(isnan(choice.ranges[0].low));
        assert_between((double)puzzle.point_count, (double)points, (double)points + 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_plateau_is_found_and_its_middle_chosen),
        cmocka_unit_test(a_small_plateau_is_found_among_two_knobs),
        cmocka_unit_test(a_smooth_optimum_keeps_only_the_digits_that_matter),
        cmocka_unit_test(the_deeper_valley_wins_over_the_one_at_the_start),
        cmocka_unit_test(two_goals_are_met_with_two_knobs),
        cmocka_unit_test(goals_at_odds_get_the_least_squares_of_their_shares),
        cmocka_unit_test(an_objective_is_served_only_as_far_as_the_goals_allow),
        cmocka_unit_test(an_objective_is_served_along_a_goal_with_an_equals_sign),
        cmocka_unit_test(a_knob_without_effect_is_left_as_it_was),
        cmocka_unit_test(of_two_knobs_that_do_one_job_the_later_is_left),
        cmocka_unit_test(without_any_hit_the_nearest_miss_is_at_the_bound),
        cmocka_unit_test(a_count_takes_only_whole_values),
        cmocka_unit_test(a_search_can_be_stopped_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
