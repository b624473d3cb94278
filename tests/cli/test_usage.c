/* Help, and the one message that bad usage or bad input gets. */
#include "sim/commands/verbs.h"
#include "tests/support/commands.h"

#define assert_one_message(outcome, ...) \
    do { \
        Outcome refusal = outcome; \
        assert_refused(refusal, __VA_ARGS__); \
        assert_int_equal(count_lines(refusal.err), 1); \
    } while (0)

TEST(the_version_is_printed)
{
    assert_string_equal(run_vrsim("--version").out, "vrsim " VRSIM_VERSION "\n");
}

TEST(every_verb_is_listed_and_has_help_with_examples)
{
    const char *overview = run_vrsim("--help").out;
    for (const Verb *const *verb = verb_list; *verb; verb++) {
        assert_contains(overview, (*verb)->summary);
        Outcome help = run_vrsim((*verb)->name, "--help");
        assert_status(help, 0);
        assert_contains(strstr(help.out, "Examples:"), formatted("  vrsim %s", (*verb)->name));
        assert_string_equal(run_vrsim("help", (*verb)->name).out, help.out);
    }
}

TEST(misspelt_verbs_and_options_get_the_nearest)
{
    assert_one_message(run_vrsim("chekc"), "chekc", "\"check\"");
    assert_one_message(run_vrsim("run", "a.json", "--evnets=x"), "--evnets", "\"--events\"");
    assert_one_message(run_vrsim("run", "a.json", "-x"), "-x");
}

TEST(arguments_and_values_are_checked)
{
    assert_one_message(run_shell("vrsim"), "--help");
    assert_one_message(run_vrsim("run"), "SCENARIO");
    assert_one_message(run_vrsim("run", "a", "b", "third"), "third");
    assert_one_message(run_vrsim("run", "a", "--events"), "--events");
    assert_one_message(run_vrsim("run", "a", "--events", "--json"), "--events", "file name");
    assert_one_message(run_vrsim("run", "a", "--csv", "x", "--csv", "y"), "--csv", "twice");
    assert_one_message(run_vrsim("check", ".", "--jobs", "1.5"), "--jobs", "whole number");
    assert_one_message(run_vrsim("check", ".", "--tolerance", "nan"), "--tolerance");
    assert_one_message(run_vrsim("check", ".", "--tolerance", "-1"), "--tolerance");
}

TEST(a_single_run_takes_jobs_too)
{
    const char *scenario = write_throw("jobs", "");
    Outcome outcome = run_vrsim("run", scenario, "--jobs", "8");
    assert_status(outcome, 0);
    assert_string_equal(outcome.out, run_vrsim("run", scenario).out);
}

TEST(a_number_has_at_most_one_sign)
{
    const char *scenario = write_throw("sign", "");
    assert_status(run_vrsim("sweep", scenario, "--vary", "targets.dummy.x=-1:+1:1", "--jobs", "+1"),
                  0);
    assert_one_message(run_vrsim("sweep", scenario, "--vary", "targets.dummy.x=+-1:1:1"), "+-1");
}

TEST(a_file_after_two_dashes_is_no_option)
{
    scratch_json("-odd.json", "{'version': 1}");
    assert_status(run_vrsim("run", "--", "-odd.json"), 0);
}

TEST(bad_scenarios_and_settings_are_named)
{
    const char *scenario = write_throw("settings", "");
    assert_one_message(run_vrsim("run", "absent.json"), "absent.json", "No such file");
    assert_one_message(run_vrsim("run", write_throw("key", ", 'lanches': []")), "key/throw.json",
                       "lanches", "launches");
    assert_one_message(run_vrsim("run", scenario, "--set", "throw.forceMultiplyer=2"), "--set",
                       "throw.forceMultiplier");
    assert_one_message(run_vrsim("run", scenario, "--set", "physics.rate=0"), "physics.rate",
                       "1 to");
    assert_one_message(run_vrsim("run", scenario, "--set", "physics.rate"), "KEY=VALUE");
    scratch_json("bad.params.json", "{'physics.rate': -3}");
    assert_one_message(run_vrsim("run", scenario, "--params", "bad.params.json"), "bad.params.json",
                       "physics.rate");
}

TEST(bad_tracks_are_named)
{
    const char *scenario = write_throw("tracks", "");
    assert_one_message(run_vrsim("run", scenario, "absent.csv"), "absent.csv");
    scratch_file("column.csv", "time,right_x,right_y\n0,0,0\n");
    assert_one_message(run_vrsim("run", scenario, "column.csv"), "column.csv", "right_z");
    scratch_file("row.csv", "time,right_x,right_y,right_z\n0,0,0,0\n1,0,oops,0\n2,0,0,0\n");
    assert_one_message(run_vrsim("run", scenario, "row.csv"), "row.csv", "3", "oops");
}

TEST(a_file_in_the_wrong_place_is_named_for_what_it_is)
{
    const char *scenario = write_throw("swap", "");
    assert_one_message(run_vrsim("run", "swap/throw.csv", scenario),
                       "is a recording, not a scenario", "SCENARIO [TRACK]");
    assert_one_message(run_vrsim("batch", "swap"), "is a folder, not a scenario");
    assert_one_message(run_vrsim("run", scenario, scenario), "is a scenario, not a track");
    assert_status(run_vrsim("check", scenario, "--update"), 0);
    assert_one_message(run_vrsim("run", "swap/throw.golden.json"), "is a golden");
    assert_status(run_vrsim("run", scenario, "--record", "a.replay"), 0);
    assert_one_message(run_vrsim("run", "a.replay"), "vrsim replay");
    scratch_json("preset.json", "{'note': 'x', 'physics.rate': 60}");
    assert_one_message(run_vrsim("run", scenario, "preset.json"), "--params");
    scratch_json("unversioned.json", "{'physics.rate': 60, 'items': []}");
    assert_one_message(run_vrsim("run", "unversioned.json"), "belongs in");
}

TEST(a_value_without_its_option_gets_the_option_unless_it_is_a_file)
{
    const char *scenario = write_throw("stray", "");
    assert_one_message(run_vrsim("run", scenario, "physics.rate=60"), "--set physics.rate=60");
    assert_one_message(run_vrsim("batch", scenario, "stray/throw.csv", "physics.rate=60"), "--set");
    assert_one_message(run_vrsim("tune", scenario, "prop.drag=0:1"), "--vary prop.drag=0:1");
    assert_one_message(run_vrsim("explain", scenario, "5"), "--attempt 5");
    scratch_file("take.rate=60", file_text("stray/throw.csv"));
    assert_status(run_vrsim("run", scenario, "take.rate=60"), 0);
    assert_status(run_vrsim("run", scenario, "take.rate=*"), 0);
}

TEST(control_characters_in_a_message_are_spelt_out)
{
    assert_one_message(run_vrsim("run", "a\033[2J\n.json"), "a\\x1b[2J\\x0a.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_is_printed),
        cmocka_unit_test(every_verb_is_listed_and_has_help_with_examples),
        cmocka_unit_test(misspelt_verbs_and_options_get_the_nearest),
        cmocka_unit_test(arguments_and_values_are_checked),
        cmocka_unit_test(a_single_run_takes_jobs_too),
        cmocka_unit_test(a_number_has_at_most_one_sign),
        cmocka_unit_test(a_file_after_two_dashes_is_no_option),
        cmocka_unit_test(bad_scenarios_and_settings_are_named),
        cmocka_unit_test(bad_tracks_are_named),
        cmocka_unit_test(a_file_in_the_wrong_place_is_named_for_what_it_is),
        cmocka_unit_test(a_value_without_its_option_gets_the_option_unless_it_is_a_file),
        cmocka_unit_test(control_characters_in_a_message_are_spelt_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
