/* The throw of write_throw goes 2 m in the time that it takes to fall to the dummy's height. So a
 * dummy at z = 2.5 + 2k needs a multiplier of k. */
#include "tests/studies/study.h"

#include "sim/study/tune/engine.h"

#define TUNE "vrsim tune lab/throw.json --set targets.dummy.radius=0.05 "
#define MULTIPLIER "throw.forceMultiplier"
#define VARY " --vary " MULTIPLIER "=0.5:4 "

static int write_files(void **state G_GNUC_UNUSED)
{
    write_throw("lab", "");
    scratch_file("lab/trials.csv", "track,player,targets.dummy.z\n"
                                   "throw.csv,ann,6.5\n"
                                   "throw.csv,bob,6.5\n"
                                   "throw.csv,cy,8.5\n");
    return 0;
}

static const cJSON *tuned(const char *options, int status)
{
    return json_of(run_shell(formatted(TUNE "%s --json", options)), status);
}

static double best_of(const cJSON *json, const char *key)
{
    return json_figure(json_member(json, "best"), key);
}

TEST(the_saved_values_give_the_run_that_was_reported)
{
    const cJSON *json =
        tuned(VARY "--set targets.dummy.z=5.9 --save tuned.json --csv tried.csv", 0);
    assert_near(best_of(json, MULTIPLIER), 1.7, 0);
    assert_near(json_figure(json_member(json, "before"), "hitRate"), 0, 0);
    const cJSON *run = json_of(run_shell("vrsim run lab/throw.json --set targets.dummy.radius=0.05"
                                         " --set targets.dummy.z=5.9 --params tuned.json --json"),
                               0);
    assert_string_equal(json_text(run, "hash"), json_text(json, "hash"));
    assert_near(json_figure(run, "hitRate"), 1, 0);

    /* The header stands for one of the two runs that are no point: before, and the last. */
    assert_near((double)count_lines(file_text("tried.csv")) + 1, json_figure(json, "runs"), 0);
    assert_string_equal(csv_cell(file_text("tried.csv"), 0, MULTIPLIER), "1");
}

TEST(a_thing_s_key_is_tuned_and_an_idle_key_is_named)
{
    const cJSON *json = tuned("--vary targets.dummy.z=3:20 --vary bow.maxSpeed=10:30", 0);
    assert_near(best_of(json, "targets.dummy.z"), 4.5, 0.02);
    assert_near(best_of(json, "bow.maxSpeed"), 40, 0);
    assert_int_equal(length_of(json, "undetermined"), 1);
    assert_string_equal(element_of(json, "undetermined", 0)->valuestring, "bow.maxSpeed");
    assert_contains(run_shell(TUNE "--vary aimAssist.radius=0:4").out, "steers only spears");
}

TEST(goals_that_are_not_met_give_their_shortfalls)
{
    const char *options = VARY "--goal releaseSpeed=25 --goal 'handSpeed<=6'";
    const cJSON *json = tuned(options, 1);
    assert_near(best_of(json, MULTIPLIER), 4, 0);
    assert_near(json_figure(element_of(json, "goals", 0), "shortfall"), 5, 1e-6);
    assert_false(json_flag(element_of(json, "goals", 0), "met"));
    assert_true(json_flag(element_of(json, "goals", 1), "met"));
    const char *report = run_shell(formatted(TUNE "%s", options)).out;
    assert_contains(report, "5 too low");
    assert_contains(report, MULTIPLIER " is at a bound");
}

TEST(a_goal_sees_only_its_group)
{
    const cJSON *json = tuned(VARY "--trials lab/trials.csv --goal cy:hitRate=100%", 0);
    assert_near(best_of(json, MULTIPLIER), 3, 0.03);
    assert_near(json_figure(json, "hits"), 1, 0);
    assert_null(json_member(json, "leftOut"));
}

/* Each of the two gets the value that suits the other. */
TEST(players_who_are_left_out_do_not_sway_their_values)
{
    scratch_file("lab/pair.csv", "track,player,targets.dummy.z\n"
                                 "throw.csv,ann,4.5\n"
                                 "throw.csv,bob,6.5\n");
    const cJSON *json = tuned(VARY "--trials lab/pair.csv --maximize hitRate", 0);
    assert_near(json_figure(json, "hitRate"), 0.5, 0);
    assert_near(json_figure(json_member(json, "leftOut"), "hitRate"), 0, 0);
}

TEST(the_output_is_the_same_on_any_number_of_threads)
{
    const char *line = TUNE VARY "--vary targets.dummy.x=-1:2 --trials lab/trials.csv";
    Outcome one = run_shell(formatted("%s --json --csv one.csv --jobs 1", line));
    Outcome many = run_shell(formatted("%s --json --csv many.csv --jobs 5", line));
    assert_status(one, 0);
    assert_string_equal(one.out, many.out);
    assert_string_equal(file_text("one.csv"), file_text("many.csv"));
}

TEST(a_bad_track_is_listed_and_the_rest_are_tuned)
{
    scratch_file("bad.csv", "time,right_x\nsoon,0\n");
    const cJSON *json = tuned("lab/throw.csv bad.csv --set targets.dummy.z=6.5" VARY, 1);
    assert_near(best_of(json, MULTIPLIER), 2, 0);
    assert_string_equal(json_text(element_of(json, "failed", 0), "track"), "bad.csv");
}

/* A run takes long enough that the search cannot end first. Ctrl-C comes later and later until
 * there is something to keep. */
TEST(an_interrupted_search_keeps_its_best_so_far)
{
    for (int milliseconds = 100; milliseconds < 30000; milliseconds *= 2) {
        Outcome outcome = run_shell(formatted(
            "timeout --preserve-status -s INT %de-3 " TUNE VARY "--vary targets.dummy.z=3:9 "
            "--minimize radialError --set duration=100 --set physics.rate=1000 "
            "--save partial.json --json",
            milliseconds));
        if (*outcome.out) {
            assert_true(json_flag(json_of(outcome, 130), "partial"));
            assert_contains(file_text("partial.json"), "interrupted");
            return;
        }
        assert_false(g_file_test(scratch_path("partial.json"), G_FILE_TEST_EXISTS));
    }
    fail_test("nothing was kept");
}

/* With XRI's own gain of 1.5, and with SteamVR's of 1.1. */
TEST(the_engine_s_field_includes_its_gain)
{
    const char *fields[][2] = {{"unity-xri", "XRGrabInteractable.throwVelocityScale"},
                               {"unity-steamvr", "Throwable.scaleReleaseVelocity"},
                               {"godot-xr-tools", "XRToolsFunctionPickup.impulse_factor"}};
    const double gains[] = {1.5, 1.1, 1};
    for (size_t index = 0; index < G_N_ELEMENTS(gains); index++) {
        const cJSON *json = tuned(formatted(VARY "--goal releaseSpeed=16.5 --params %s/%s.json",
                                            source_path("scenarios/presets"), fields[index][0]),
                                  0);
        double field = json_figure(json_member(json, "engine"), fields[index][1]);
        assert_near(field, 3.3, 0.02);
        assert_near(field, gains[index] * best_of(json, MULTIPLIER), 1e-9);
    }
    assert_null(json_member(tuned(VARY, 0), "engine")->child);
}

TEST(every_engine_field_is_in_the_manual)
{
    const char *manual = file_text(source_path("docs/toolkits.md"));
    VrParams params = vr_default_params();
    params.bow_model = VR_BOW_LONGBOW;
    int count = 0;
    for (; params.throw_estimator < VR_ESTIMATOR_COUNT; params.throw_estimator++) {
        for (size_t index = 0; index < vr_param_count; index++) {
            const VrParamInfo *info = &vr_param_table[index];
            g_autoptr(GArray) fields = engine_fields(params, &(Knobs){{{.key = info->key}}, 1},
                                                     &(Values){{info->default_value}});
            for (guint field = 0; field < fields->len; field++, count++) {
                g_auto(GStrv) parts =
                    g_strsplit(g_array_index(fields, EngineField, field).name, ".", 2);
                assert_contains(manual, parts[0]);
                assert_contains(manual, parts[1]);
            }
        }
    }
    assert_true(count > 0);
}

TEST(slips_are_refused_with_their_cause)
{
    static const char *const slips[][2] = {
        {"", "needs --vary"},
        {"--vary throw.forceMultipler=1:2", "did you mean"},
        {"--vary " MULTIPLIER "=1:2:0.1", "vrsim sweep"},
        {"--vary " MULTIPLIER "=2:1", "below the second"},
        {"--vary " MULTIPLIER "=1:1000", "100"},
        {"--vary bow.aim=0:2", "only numbers"},
        {VARY VARY, "twice"},
        {VARY "--goal hitRate", "quotes"},
        {VARY "--goal hitrate=1", "hitRate"},
        {VARY "--goal hitRate=60", "from 0 to 1"},
        {VARY "--goal hitRate=0,6", "decimal point"},
        {VARY "--goal ann:hitRate=1", "no groups"},
        {VARY "--trials lab/trials.csv --goal anne:hitRate=1", "\"ann\""},
        {VARY "--maximize deflectRate", "no deflectRate"},
        {VARY "--maximize hits --minimize range", "only one"},
        {VARY "missing.csv", "missing.csv"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(slips); index++) {
        assert_refused(run_shell(formatted(TUNE "--save no.json %s", slips[index][0])),
                       slips[index][1]);
    }
    assert_false(g_file_test(scratch_path("no.json"), G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_saved_values_give_the_run_that_was_reported),
        cmocka_unit_test(a_thing_s_key_is_tuned_and_an_idle_key_is_named),
        cmocka_unit_test(goals_that_are_not_met_give_their_shortfalls),
        cmocka_unit_test(a_goal_sees_only_its_group),
        cmocka_unit_test(players_who_are_left_out_do_not_sway_their_values),
        cmocka_unit_test(the_output_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_bad_track_is_listed_and_the_rest_are_tuned),
        cmocka_unit_test(an_interrupted_search_keeps_its_best_so_far),
        cmocka_unit_test(the_engine_s_field_includes_its_gain),
        cmocka_unit_test(every_engine_field_is_in_the_manual),
        cmocka_unit_test(slips_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
