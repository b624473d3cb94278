/* What `explain` says of throws whose answers follow from geometry. */
#include "tests/support/commands.h"

#define EXPLAIN(...) json_of(run_vrsim("explain", __VA_ARGS__, "--json"), 0)
#define SMALL_BALL "--set", "items.ball.radius=0.1"

/* A solid body that passes this near, in metres, may count as touching. */
#define GRAZE 4e-4

static const cJSON *only_window(const cJSON *explanation, const char *part)
{
    const cJSON *windows = json_member(json_member(explanation, part), "windows");
    assert_int_equal(cJSON_GetArraySize(windows), 1);
    return windows->child;
}

/* As one line, whatever the wrapping. */
static const char *words_of(Outcome outcome)
{
    assert_status(outcome, 0);
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
    g_autofree char *line = g_regex_replace_literal(spaces, outcome.out, -1, 0, " ", 0, NULL);
    return formatted("%s", line);
}

/* Between the surfaces of write_throw's ball and of a dummy at `dummy_z`, by brute force. */
static double least_gap(double multiplier, double lateness, double dummy_z)
{
    double least = INFINITY;
    for (int step = 0; step < 60000; step++) {
        double time = step * 1e-5;
        double z = 2.5 + 5 * lateness + 5 * multiplier * time;
        least = fmin(least, hypot(1.5 - 9.81 / 2 * time * time - 0.7152, z - dummy_z));
    }
    return least - 0.2;
}

TEST(the_windows_of_a_level_throw_are_those_of_its_parabola)
{
    const cJSON *found =
        EXPLAIN(write_throw("level", ""), SMALL_BALL, "--set", "targets.dummy.z=5");
    assert_false(json_flag(found, "hit"));
    assert_near(json_figure(found, "missDistance"), least_gap(1, 0, 5), 1e-4);

    const cJSON *gains = only_window(found, "forceMultiplier");
    assert_true(least_gap(json_figure(gains, "from"), 0, 5) <= GRAZE);
    assert_true(least_gap(json_figure(gains, "from") - 0.001, 0, 5) > 0);
    assert_true(least_gap(json_figure(gains, "to"), 0, 5) <= GRAZE);
    assert_true(least_gap(json_figure(gains, "to") + 0.001, 0, 5) > 0);

    const cJSON *times = only_window(found, "timing");
    assert_true(least_gap(1, json_figure(times, "from"), 5) <= 0);
    assert_true(least_gap(1, json_figure(times, "from") - 0.01, 5) > 0);
    assert_true(least_gap(1, json_figure(times, "to"), 5) <= 0);
    assert_true(least_gap(1, json_figure(times, "to") + 0.01, 5) > 0);
}

/* The arc falls at 38° there, so a reach of 0.2 m is 0.32 m along the ground, or 65 ms. */
TEST(the_words_give_the_side_and_the_size_of_each_error)
{
    const char *path = write_throw("words", "");
    const char *early =
        words_of(run_vrsim("explain", path, SMALL_BALL, "--set", "targets.dummy.z=5"));
    assert_contains(early, "ball left the right hand at 0.500 s, at 5.00 m/s and 0.0° above");
    assert_contains(early, "It hits if let go 40 to 160 ms later.");
    const char *late =
        words_of(run_vrsim("explain", path, SMALL_BALL, "--set", "targets.dummy.z=4"));
    assert_contains(late, "It hits if let go 40 to 160 ms earlier.");
    assert_contains(late, "struck ground, 1.17 m beyond dummy");
    const char *wide =
        words_of(run_vrsim("explain", path, SMALL_BALL, "--set", "targets.dummy.x=0.3"));
    assert_contains(wide, "Its line is 0.30 m left of the centre of dummy.");
    assert_contains(wide, "No throw.forceMultiplier from 0.1 to 10 hits. None comes much nearer.");
}

TEST(a_window_far_narrower_than_the_coarse_scan_is_found)
{
    const cJSON *found =
        EXPLAIN(write_throw("narrow", ""), "--set", "items.ball.radius=0.001", "--set",
                "targets.dummy.radius=0.001", "--set", "targets.dummy.z=7");
    const cJSON *window = only_window(found, "forceMultiplier");
    assert_between(json_figure(window, "from"), 2.246, 2.25);
    assert_between(json_figure(window, "to"), 2.25, 2.254);
}

/* A weightless spear flies along the Z axis. The dummy's surface is 2.505 m from that line. */
static const char *write_spear_launch(const char *world)
{
    return scratch_json(
        "spear.json",
        formatted("{'version': 1, 'params': {'physics.gravity': 0, 'physics.maxFlight': 2},"
                  " 'world': [%s], 'launches': [{'id': 'spear', 'time': 0, 'kind': 'spear',"
                  " 'position': [0, 0, 0], 'velocity': [0, 0, 20]}], 'targets': [{'id': 'dummy',"
                  " 'shape': 'sphere', 'radius': 0.5, 'position': [3.005, 0, 100]}]}",
                  world));
}

static const cJSON *assist_with(const char *world, const char *first, const char *second)
{
    return json_member(EXPLAIN(write_spear_launch(world), "--set", first, "--set", second),
                       "assist");
}

TEST(the_setting_that_kept_a_spear_from_locking_is_named)
{
    const char *wide = "aimAssist.radius=3";
    const cJSON *narrow = assist_with("", "aimAssist.radius=1", "aimAssist.length=300");
    assert_string_equal(json_text(narrow, "cause"), "outsideBeam");
    assert_near(json_figure(json_member(narrow, "alternative"), "value"), 2.51, 1e-12);

    /* In 2 s it flies 40 m; the capsule's round end gives 1.79 m, and the tip about one more. */
    const cJSON *near = assist_with("", wide, "aimAssist.length=10");
    assert_string_equal(json_text(near, "cause"), "tooFar");
    assert_between(json_figure(json_member(near, "alternative"), "value"), 57, 58.3);

    const char *wall = "{'id': 'wall', 'size': [20, 20, 1], 'position': [0, 0, 60]}";
    assert_string_equal(json_text(assist_with(wall, wide, "aimAssist.lineOfSight=true"), "cause"),
                        "hidden");
    assert_string_equal(json_text(assist_with("", wide, "aimAssist.enabled=false"), "cause"),
                        "disabled");
    assert_string_equal(json_text(assist_with("", wide, "targets.dummy.assist=false"), "cause"),
                        "noTarget");
    assert_string_equal(json_text(assist_with(wall, wide, "aimAssist.lineOfSight=false"), "target"),
                        "dummy");
}

/* The bomb lands on the Z axis, with its centre as high as the dummy's. */
TEST(the_least_blast_that_hits_is_the_distance_to_the_target)
{
    scratch_json("bomb.json",
                 "{'version': 1, 'world': [{'id': 'ground', 'shape': 'plane'}], 'launches': [{'id':"
                 " 'bomb', 'time': 0, 'kind': 'bomb', 'radius': 0.1, 'position': [0, 2, 0],"
                 " 'velocity': [0, -1, 0]}], 'targets': [{'id': 'dummy', 'shape': 'sphere',"
                 " 'radius': 0.1, 'position': [9.125, 0.1, 0]}]}");
    const cJSON *found = EXPLAIN("bomb.json");
    assert_near(json_figure(only_window(found, "blastRadius"), "from"), 9.13, 1e-12);
    assert_false(json_flag(json_member(found, "timing"), "applies"));
}

/* Two equal throws: whenever the second would hit, the first has already killed the dummy. */
TEST(a_target_that_an_earlier_throw_would_kill_is_not_promised)
{
    g_autoptr(GString) track = g_string_new("time,right_x,right_y,right_z,right_trigger\n");
    for (int sample = 0; sample < 400; sample++) {
        int phase = sample % 200;
        g_string_append_printf(track, "%g,0,1.5,%g,%d\n", sample / 100.0,
                               0.05 * MIN(phase, 200 - phase), phase < 50);
    }
    const char *path = write_throw("twice", "");
    scratch_file("twice/throw.csv", track->str);
    scratch_json("twice/more.json",
                 "{'version': 1, 'extends': 'throw.json', 'duration': 4,"
                 " 'items': [{'id': 'ball', 'refill': true, 'kind': 'arrow'}],"
                 " 'targets': [{'id': 'dummy', 'health': 1e-3, 'position': [0, 0.7152, 6]}]}");
    assert_non_null(only_window(EXPLAIN(path), "forceMultiplier"));
    assert_non_null(only_window(EXPLAIN("twice/more.json"), "forceMultiplier"));
    const cJSON *second = EXPLAIN("twice/more.json", "--attempt", "2");
    assert_true(json_flag(second, "scored"));
    assert_null(json_member(json_member(second, "forceMultiplier"), "windows")->child);
}

TEST(telekinesis_is_timed_by_its_own_button)
{
    g_autoptr(GString) track = g_string_new("time,right_x,right_y,right_z,right_grip\n");
    for (int sample = 0; sample <= 100; sample++) {
        g_string_append_printf(track, "%g,0,1,%g,%d\n", sample / 100.0, 0.05 * MAX(0, sample - 20),
                               sample >= 10 && sample < 70);
    }
    scratch_file("fling.csv", track->str);
    scratch_json("fling.json",
                 "{'version': 1, 'track': 'fling.csv', 'params': {'telekinesis.enabled': true,"
                 " 'telekinesis.button': 'grip', 'physics.gravity': 0},"
                 " 'items': [{'id': 'ball', 'kind': 'prop', 'radius': 0.1, 'position': [0, 1, 3]}],"
                 " 'targets': [{'id': 'dummy', 'radius': 0.5, 'position': [0, 1, 12]}]}");
    const cJSON *found = EXPLAIN("fling.json");
    assert_string_equal(json_text(found, "kind"), "telekinesis");
    assert_near(json_figure(only_window(found, "timing"), "from"), -0.25, 1e-9);
    assert_false(json_flag(json_member(found, "forceMultiplier"), "applies"));
}

TEST(the_answer_is_the_same_on_any_number_of_threads)
{
    const char *path = source_path("scenarios/spear-range.json");
    Outcome alone = run_vrsim("explain", path, "--attempt", "2", "--json", "--jobs", "1");
    assert_status(alone, 0);
    assert_string_equal(run_vrsim("explain", path, "--attempt", "2", "--json", "--jobs", "5").out,
                        alone.out);
}

TEST(a_target_that_stands_elsewhere_is_pointed_out)
{
    const char *scenario = write_throw("elsewhere", "");
    const char *behind = "targets.dummy.position=3,1,-0.5"; /* 3 m right of the release, 3 m back */
    assert_near(json_figure(EXPLAIN(scenario, "--set", behind), "angleOffTarget"), 135, 1e-9);
    assert_contains(words_of(run_vrsim("explain", scenario, "--set", behind)), "135° away");
    assert_null(strstr(words_of(run_vrsim("explain", scenario)), "away"));
}

#define GAZING \
    source_path("scenarios/throwing-range.json"), "--set", "throw.estimator=xri", "--set", \
        "throw.xri.gazeAssist=true", "--set", "throw.forceMultiplier=2"

static bool hits_with_gaze_share(double share)
{
    const char *setting = formatted("throw.xri.percent=%.3f", share);
    const char *attempts = run_vrsim("run", GAZING, "--set", setting, "--attempts", "-").out;
    return g_str_equal(csv_cell(attempts, 0, "hit"), "1");
}

TEST(the_least_gaze_assist_that_hits_is_found)
{
    double least = json_figure(only_window(EXPLAIN(GAZING, "--attempt", "1"), "gazeShare"), "from");
    assert_true(hits_with_gaze_share(least));
    assert_false(hits_with_gaze_share(least - 0.001));
}

TEST(an_attempt_that_was_not_made_is_refused)
{
    const char *path = write_throw("refused", "");
    assert_refused(run_vrsim("explain", path, "--attempt", "2"), "--attempt 2", "only one");
    assert_refused(run_vrsim("explain", path, "--attempt", "0"), "--attempt");
    assert_refused(run_vrsim("explain", path, "--set", "throw.minSpeed=6"), "no throw");
    assert_refused(
        run_vrsim("explain", source_path("scenarios/spear-range.json"), "--attempt", "7"),
        "1 to 6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_windows_of_a_level_throw_are_those_of_its_parabola),
        cmocka_unit_test(the_words_give_the_side_and_the_size_of_each_error),
        cmocka_unit_test(a_window_far_narrower_than_the_coarse_scan_is_found),
        cmocka_unit_test(the_setting_that_kept_a_spear_from_locking_is_named),
        cmocka_unit_test(the_least_blast_that_hits_is_the_distance_to_the_target),
        cmocka_unit_test(a_target_that_an_earlier_throw_would_kill_is_not_promised),
        cmocka_unit_test(telekinesis_is_timed_by_its_own_button),
        cmocka_unit_test(the_answer_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_target_that_stands_elsewhere_is_pointed_out),
        cmocka_unit_test(the_least_gaze_assist_that_hits_is_found),
        cmocka_unit_test(an_attempt_that_was_not_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
