/* `vrsim replay` and `vrsim diff`. */
#include "sim/base/input.h"
#include "tests/support/commands.h"

#include <glib/gstdio.h>

static const char *record(const char *name, const char *settings)
{
    const char *path = formatted("%s.replay", name);
    assert_status(run_shell(formatted("vrsim run %s %s --record %s", write_throw("made", ""),
                                      settings, path)),
                  0);
    return path;
}

TEST(a_replay_gives_the_runs_outputs_with_the_originals_deleted)
{
    const char *outputs =
        "--frames %s.csv --events %s.jsonl --attempts %s.attempts --record %s.replay";
    assert_status(
        run_shell(formatted("vrsim run %s --set targets.dummy.z=4.55 %s", write_throw("gone", ""),
                            formatted(outputs, "a", "a", "a", "a"))),
        0);
    assert_status(run_shell("rm -r gone"), 0);
    Outcome outcome = run_shell(
        formatted("vrsim replay a.replay --json %s", formatted(outputs, "b", "b", "b", "b")));
    assert_true(json_flag(json_of(outcome, 0), "verified"));
    assert_status(
        run_shell("for kind in csv jsonl attempts replay; do cmp a.$kind b.$kind || exit 1; done"),
        0);
    assert_refused(run_vrsim("replay", "a.replay", "--record", "a.replay"), "input");
}

TEST(a_window_gives_a_slice_of_the_frames)
{
    const char *replay = record("window", "--frames whole.csv");
    const char *slice = run_shell("awk -F, 'NR == 1 || ($1 >= 70 && $1 <= 110)' whole.csv").out;
    assert_string_equal(
        run_vrsim("replay", replay, "--from", "0.7", "--to", "1.1", "--frames", "-").out, slice);
    assert_refused(run_vrsim("replay", replay, "--from", "1", "--to", "0.5"), "--from", "--to");
    assert_refused(run_vrsim("replay", replay, "--from", "3"), "after the end");
}

TEST(a_what_if_is_the_run_with_that_setting)
{
    const char *replay = record("if", "");
    Outcome told = run_vrsim("replay", replay, "--set", "throw.forceMultiplier=2");
    assert_status(told, 0);
    assert_contains(told.out, "throw.forceMultiplier: 1 → 2");
    assert_contains(told.out, "attempt 1: hit dummy → missed");
    const cJSON *what_if =
        json_of(run_vrsim("replay", replay, "--set", "physics.gravity=5", "--json"), 0);
    const cJSON *run =
        json_of(run_vrsim("run", "made/throw.json", "--set", "physics.gravity=5", "--json"), 0);
    assert_string_equal(json_text(what_if, "hash"), json_text(run, "hash"));
    assert_contains(run_vrsim("replay", replay, "--set", "bow.maxSpeed=9").out, "Nothing would");
}

TEST(diff_names_the_first_tick_thing_and_field)
{
    const char *before = record("before", "");
    assert_true(
        json_flag(json_of(run_vrsim("diff", before, record("again", ""), "--json"), 0), "same"));
    const char *after = record("after", "--set throw.forceMultiplier=1.000000001");
    const cJSON *first =
        json_member(json_of(run_vrsim("diff", before, after, "--json"), 1), "first");
    assert_near(json_figure(first, "tick"), 50, 0);
    assert_string_equal(json_text(first, "thing"), "ball");
    assert_string_equal(json_text(first, "field"), "vz");
    assert_near(json_figure(first, "b") - json_figure(first, "a"), 5e-9, 1e-12);
    assert_status(run_vrsim("diff", before, after, "--tolerance", "0.001"), 0);
}

/* In 0.3 s of flight, 1 m/s^2 more gravity lowers the ball by 0.045 m. */
TEST(diff_finds_the_largest_deviation)
{
    const char *light = record("light", "--set duration=0.8");
    const char *heavy = record("heavy", "--set duration=0.8 --set physics.gravity=10.81");
    const cJSON *largest =
        json_member(json_of(run_vrsim("diff", light, heavy, "--json"), 1), "largest");
    assert_near(json_figure(largest, "distance"), 0.045, 1e-9);
    assert_near(json_figure(largest, "tick"), 80, 0);
    assert_status(run_vrsim("diff", light, heavy, "--tolerance", "0.046"), 0);
    assert_status(run_vrsim("diff", light, heavy, "--tolerance", "0.044"), 1);
}

TEST(diff_sees_what_only_events_lengths_or_rates_show)
{
    const char *plain = record("plain", "");
    assert_contains(run_vrsim("diff", plain, record("soft", "--set world.ground.surface=soft")).out,
                    "impact.surface: hard → soft");
    assert_contains(run_vrsim("diff", plain, record("long", "--set duration=3")).out,
                    "ticks: 200 → 300");
    assert_contains(run_vrsim("diff", plain, record("fast", "--set physics.rate=200")).out,
                    "time: 0.01 → 0.005");
    assert_contains(run_vrsim("diff", plain, record("late", "--set targets.dummy.spawn=0.1")).out,
                    "dummy state: alive → none");
}

TEST(a_tolerance_excuses_tumbling_but_no_miss)
{
    const char *plain = record("plain", "");
    const char *bouncy = record("bouncy", "--set prop.bounce=0.8");
    assert_status(run_vrsim("diff", plain, bouncy), 1);
    assert_status(run_vrsim("diff", plain, bouncy, "--tolerance", "0.1"), 0);
    assert_status(run_vrsim("diff", plain, record("miss", "--set throw.forceMultiplier=2"),
                            "--tolerance", "1000"),
                  1);
}

TEST(a_replay_of_a_real_shot_is_smaller_than_its_csv)
{
    const char *scenario = shared_path("data/archery/archery.scenario.json");
    const char *track =
        shared_path("data/archery/Archery_p10_WithoutNormalization_session1_repetition2.csv.zst");
    assert_status(run_vrsim("run", scenario, track, "--record", "shot.replay"), 0);
    g_autoptr(GBytes) csv = input_read(track, G_MAXINT, NULL);
    GStatBuf replay;
    assert_int_equal(g_stat(scratch_path("shot.replay"), &replay), 0);
    assert_between((double)replay.st_size, 1, (double)g_bytes_get_size(csv));
    assert_status(run_vrsim("replay", "shot.replay"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_gives_the_runs_outputs_with_the_originals_deleted),
        cmocka_unit_test(a_window_gives_a_slice_of_the_frames),
        cmocka_unit_test(a_what_if_is_the_run_with_that_setting),
        cmocka_unit_test(diff_names_the_first_tick_thing_and_field),
        cmocka_unit_test(diff_finds_the_largest_deviation),
        cmocka_unit_test(diff_sees_what_only_events_lengths_or_rates_show),
        cmocka_unit_test(a_tolerance_excuses_tumbling_but_no_miss),
        cmocka_unit_test(a_replay_of_a_real_shot_is_smaller_than_its_csv),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
