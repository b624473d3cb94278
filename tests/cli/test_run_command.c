/* What `vrsim run` prints and writes. */
#include "tests/support/commands.h"

static double number_in(const char *csv, size_t row, const char *column)
{
    return g_ascii_strtod(csv_cell(csv, row, column), NULL);
}

static const char *hash_of(Outcome outcome)
{
    return json_text(json_of(outcome, 0), "hash");
}

TEST(json_gives_the_figures_in_total_and_by_weapon)
{
    const cJSON *json = json_of(
        run_vrsim("run", write_throw("json", ""), "--json", "--set", "targets.dummy.health=1"), 0);
    assert_near(json_figure(json, "ticks"), 200, 0);
    assert_near(json_figure(json, "duration"), 2, 0);
    const cJSON *scores[] = {json, json_member(json_member(json, "byWeapon"), "prop")};
    for (size_t index = 0; index < G_N_ELEMENTS(scores); index++) {
        assert_near(json_figure(scores[index], "attempts"), 1, 0);
        assert_near(json_figure(scores[index], "hitRate"), 1, 0);
        assert_near(json_figure(scores[index], "kills"), 1, 0);
        assert_near(json_figure(scores[index], "missDistance"), 0, 0);
        assert_near(json_figure(scores[index], "handSpeed"), 5, 1e-9);
        assert_near(json_figure(scores[index], "releaseSpeed"), 5, 1e-9);
        assert_near(json_figure(scores[index], "damagePerSecond"), 0.5, 0);
    }
}

TEST(an_attempt_without_a_target_is_left_out_of_the_rates)
{
    const cJSON *json = json_of(
        run_vrsim("run", write_throw("late", ""), "--json", "--set", "targets.dummy.spawn=1.5"), 0);
    assert_near(json_figure(json, "attempts"), 1, 0);
    assert_near(json_figure(json, "unscored"), 1, 0);
    assert_true(cJSON_IsNull(json_member(json, "hitRate")));
    assert_true(cJSON_IsNull(json_member(json, "missDistance")));
}

TEST(later_settings_win)
{
    const char *scenario = write_throw("order", "");
    scratch_json("two.json", "{'throw.forceMultiplier': 2}");
    scratch_json("three.json", "{'throw.forceMultiplier': 3}");
    Outcome files =
        run_vrsim("run", scenario, "--json", "--params", "two.json", "--params", "three.json");
    assert_near(json_figure(json_of(files, 0), "releaseSpeed"), 15, 1e-9);
    Outcome typed = run_vrsim("run", scenario, "--json", "--set", "throw.forceMultiplier=4",
                              "--params", "two.json");
    assert_near(json_figure(json_of(typed, 0), "releaseSpeed"), 20, 1e-9);
}

TEST(the_hash_does_not_depend_on_the_outputs)
{
    const char *scenario = write_throw("hash", "");
    const char *plain = hash_of(run_vrsim("run", scenario, "--json"));
    const char *const options[] = {"--events", "--frames", "--attempts", "--csv", "--record"};
    for (size_t index = 0; index < G_N_ELEMENTS(options); index++) {
        assert_string_equal(hash_of(run_vrsim("run", scenario, "--json", options[index], "out")),
                            plain);
    }
    assert_contains(run_vrsim("run", scenario).out, plain);
    assert_string_equal(csv_cell(run_vrsim("run", scenario, "--csv", "-").out, 0, "hash"), plain);
    assert_string_not_equal(
        hash_of(run_vrsim("run", scenario, "--json", "--set", "physics.gravity=9")), plain);
}

TEST(events_are_lines_of_json)
{
    Outcome outcome =
        run_shell(formatted("vrsim run %s --events - | grep release", write_throw("events", "")));
    const cJSON *release = json_of(outcome, 0);
    assert_near(json_figure(release, "tick"), 50, 0);
    assert_near(json_figure(release, "time"), 0.5, 0);
    assert_near(json_figure(release, "attempt"), 1, 0);
    assert_string_equal(json_text(release, "item"), "ball");
    assert_contains(outcome.out, "\"position\":[0,1.5,2.5]");
}

TEST(frames_follow_the_arc)
{
    const char *csv = run_shell(formatted("vrsim run %s --frames - | grep -E '^tick|,ball,'",
                                          write_throw("frames", "")))
                          .out;
    assert_true(g_str_has_prefix(csv, "tick,time,id,state,x,y,z,qx,qy,qz,qw,vx,vy,vz,scale"));
    assert_int_equal(count_lines(csv), 1 + 201);
    assert_string_equal(csv_cell(csv, 10, "state"), "held");
    assert_string_equal(csv_cell(csv, 10, "wx"), "");
    for (size_t tick = 51; tick < 80; tick++) {
        double time = (double)(tick - 50) / 100;
        assert_near(number_in(csv, tick, "y"), 1.5 - 9.81 / 2 * time * time, 1e-9);
        assert_near(number_in(csv, tick, "z"), 2.5 + 5 * time, 1e-9);
        assert_string_equal(csv_cell(csv, tick, "scale"), "1");
    }
}

TEST(attempts_have_a_row_each)
{
    const char *csv = run_vrsim("run", write_throw("rows", ""), "--attempts", "-").out;
    const char *const cells[][2] = {{"track", "rows/throw.csv"},
                                    {"player", ""},
                                    {"attempt", "1"},
                                    {"time", "0.5"},
                                    {"hand", "right"},
                                    {"item", "ball"},
                                    {"intended", "dummy"},
                                    {"hitTarget", "dummy"},
                                    {"hit", "1"},
                                    {"assisted", "0"},
                                    {"inferred", "0"},
                                    {"trackingLost", "0"}};
    assert_int_equal(count_lines(csv), 2);
    for (size_t index = 0; index < G_N_ELEMENTS(cells); index++) {
        assert_string_equal(csv_cell(csv, 0, cells[index][0]), cells[index][1]);
    }
    assert_near(number_in(csv, 0, "radialError"), 0, 1e-6);
    assert_near(number_in(csv, 0, "releaseVelocityZ"), 5, 1e-9);
}

TEST(a_miss_is_told_with_its_direction)
{
    const char *scenario = write_throw("words", "");
    assert_contains(run_vrsim("run", scenario).out, "hit dummy");
    assert_contains(run_vrsim("run", scenario, "--set", "targets.dummy.x=1").out, " left");
    assert_contains(run_vrsim("run", scenario, "--set", "targets.dummy.x=-1").out, " right\n");
    assert_contains(run_vrsim("run", scenario, "--set", "targets.dummy.z=9").out, " short");
    assert_contains(run_vrsim("run", scenario, "--set", "throw.forceMultiplier=2").out, " long");
}

TEST(a_run_without_attempts_says_why)
{
    const char *scenario = write_throw("idle", "");
    scratch_file("still.csv", "time,right_x,right_y,right_z\n0,0,1,0\n1,0,1,0\n");
    assert_contains(run_vrsim("run", scenario, "still.csv").out, "no trigger presses");
    assert_contains(run_vrsim("run", scenario, "--set", "throw.minSpeed=6").out, "throw.minSpeed");
    assert_contains(run_vrsim("run", scratch_json("bare.json", "{'version': 1}")).out, "no track");
    scratch_file("grip.csv", "time,right_x,right_y,right_z,right_trigger,right_grip\n"
                             "0,0,1,0,1,0\n0.1,0,1,1,1,1\n0.2,0,1,2,0,0\n");
    assert_contains(run_vrsim("run", scenario, "grip.csv").out, "grab.latch=false");
    scratch_file("squeeze.csv", "time,right_x,right_y,right_z,right_grip\n0,0,1,0,1\n"
                                "0.1,0,1,0,0\n0.2,0,1,0,1\n0.3,0,1,0,0\n");
    assert_contains(run_vrsim("run", scenario, "squeeze.csv").out, "grab.button=grip");
    scratch_file("left.csv", "time,left_x,left_y,left_z\n0,0,1,0\n1,0,1,0\n");
    assert_contains(run_vrsim("run", scenario, "left.csv").err, "no right hand, so \"ball\"");
}

TEST(without_a_track_the_first_synthetic_player_plays)
{
    const char *scenario = source_path("scenarios/throwers.json");
    Outcome outcome = run_vrsim("run", scenario, "--attempts", "-", "--record", "player.replay");
    assert_true(g_str_has_suffix(csv_cell(outcome.out, 0, "player"), "-1"));
    assert_string_equal(run_vrsim("replay", "player.replay", "--attempts", "-").out, outcome.out);
    assert_status(run_vrsim("replay", "player.replay"), 0);
}

TEST(lost_tracking_is_reported)
{
    scratch_file("gap.csv", "time,right_x,right_y,right_z\n0,0,1,0\n0.1,,,\n0.2,0,1,0\n");
    assert_contains(run_vrsim("run", write_throw("gap", ""), "gap.csv").out, "lost 1 time");
}

TEST(a_long_run_stays_readable)
{
    g_autoptr(GString) launches = g_string_new(NULL);
    for (int index = 0; index < 200; index++) {
        g_string_append_printf(
            launches, "%s{'time': 0, 'kind': 'arrow', 'velocity': [0, 0, 9], 'lifetime': 0.1}",
            index ? "," : "");
    }
    const char *scenario =
        scratch_json("many.json", formatted("{'version': 1, 'launches': [%s]}", launches->str));
    const char *text = run_vrsim("run", scenario).out;
    assert_between((double)count_lines(text), 40, 60);
    assert_contains(text, "160 more");
    assert_int_equal(count_lines(run_vrsim("run", scenario, "--attempts", "-").out), 201);
}

TEST(inferred_releases_come_with_their_neighbours)
{
    g_autoptr(GString) track =
        g_string_new("time,right_x,right_y,right_z,right_trigger,releases_inferred\n");
    for (int sample = 0; sample < 10; sample++) {
        g_string_append_printf(track, "%g,0,1.5,%g,%d,1\n", sample / 10.0, sample * sample / 10.0,
                               sample < 5);
    }
    const char *scenario = write_throw("inferred", "");
    const char *path = scratch_file("inferred.csv", track->str);
    const cJSON *json = json_of(run_vrsim("run", scenario, path, "--json"), 0);
    double speed = json_figure(json, "releaseSpeed"); /* It gains 2 m/s with each sample. */
    assert_near(json_figure(json_member(json, "oneSampleEarlier"), "releaseSpeed"), speed - 2,
                1e-9);
    assert_near(json_figure(json_member(json, "oneSampleLater"), "releaseSpeed"), speed + 2, 1e-9);
    assert_contains(run_vrsim("run", scenario, path).out, "inferred");
}

TEST(a_users_text_stays_text_in_any_locale)
{
    scratch_json("Würfel/é.json", "{'version': 1, 'duration': 0.1, 'launches': [{'id': '=1+1 的', "
                                  "'time': 0, 'kind': 'arrow', 'velocity': [0, 0, 9]}]}");
    const char *csv = run_shell("LC_ALL=C vrsim run Würfel/é.json --attempts -").out;
    assert_string_equal(csv_cell(csv, 0, "item"), "'=1+1 的");
    assert_string_equal(run_shell("LC_ALL=C.UTF-8 vrsim run Würfel/é.json --attempts -").out, csv);
    assert_contains(run_shell("vrsim run Würfel/é.json --frames -").out, ",'=1+1 的,");
    assert_contains(run_shell("LC_ALL=C vrsim run Würfel/é.json").out, " =1+1 的 ");
}

TEST(colour_needs_a_terminal)
{
    const char *scenario = write_throw("colour", "");
    assert_null(strchr(run_vrsim("run", scenario).out, '\033'));
    const char *on_terminal =
        formatted("TERM=xterm script -qec 'vrsim run %s' /dev/null </dev/null", scenario);
    assert_contains(run_shell(formatted("NO_COLOR= %s", on_terminal)).out, "\033[32mhit dummy");
    assert_contains(run_shell(formatted("NO_COLOR=1 %s", on_terminal)).out, " hit dummy\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_gives_the_figures_in_total_and_by_weapon),
        cmocka_unit_test(an_attempt_without_a_target_is_left_out_of_the_rates),
        cmocka_unit_test(later_settings_win),
        cmocka_unit_test(the_hash_does_not_depend_on_the_outputs),
        cmocka_unit_test(events_are_lines_of_json),
        cmocka_unit_test(frames_follow_the_arc),
        cmocka_unit_test(attempts_have_a_row_each),
        cmocka_unit_test(a_miss_is_told_with_its_direction),
        cmocka_unit_test(a_run_without_attempts_says_why),
        cmocka_unit_test(without_a_track_the_first_synthetic_player_plays),
        cmocka_unit_test(lost_tracking_is_reported),
        cmocka_unit_test(a_long_run_stays_readable),
        cmocka_unit_test(inferred_releases_come_with_their_neighbours),
        cmocka_unit_test(a_users_text_stays_text_in_any_locale),
        cmocka_unit_test(colour_needs_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
