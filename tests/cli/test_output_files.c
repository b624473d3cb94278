/* No output is ever half-written, and none destroys an input. */
#include "tests/support/commands.h"

static void assert_no_draft_is_left(void)
{
    assert_string_equal(run_shell("find . -name '.vrsim-*'").out, "");
}

TEST(an_output_that_is_an_input_is_refused)
{
    const char *scenario = write_throw("in", "");
    const char *track = file_text("in/throw.csv");
    scratch_json("in/child.json", "{'version': 1, 'extends': 'throw.json'}");
    scratch_json("in/params.json", "{}");
    assert_status(run_shell("ln -s in/throw.csv link.csv"), 0);
    assert_refused(run_vrsim("run", scenario, "--record", scenario), "--record", "input");
    assert_refused(run_vrsim("run", scenario, "--frames", "./in/../in/throw.csv"), "input");
    assert_refused(run_vrsim("run", scenario, "--frames", "link.csv"), "input");
    assert_refused(run_vrsim("run", "in/child.json", "--events", scenario), "input");
    assert_refused(
        run_vrsim("run", scenario, "--params", "in/params.json", "--csv", "in/params.json"),
        "input");
    assert_string_equal(file_text("in/throw.csv"), track);
    assert_no_draft_is_left();
}

TEST(an_original_is_spared_although_the_command_does_not_read_it)
{
    const char *scenario = write_throw("takes", "");
    const char *native = file_text("takes/throw.csv");
    const char *const takes[][2] = {
        {"ann.csv", native},
        {"bob.csv", "Session 4\nStamp;HandPosX;HandPosY;HandPosZ\n0;1,5;1;1\n1;1,5;1;1\n"},
        {"cy.bsor", "a play"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(takes); index++) {
        const char *name = takes[index][0];
        scratch_file(name, takes[index][1]);
        assert_refused(run_vrsim("batch", scenario, "--csv", name, "takes/throw.csv"), name,
                       "recording");
        assert_string_equal(file_text(name), takes[index][1]);
    }
    scratch_json("level.json", "{'version': 1}");
    assert_refused(run_vrsim("run", scenario, "--html", "level.json"), "a scenario");
    assert_refused(run_vrsim("convert", "takes/throw.csv", "--out", "bob.csv"), "recording");
    assert_status(run_vrsim("convert", "takes/throw.csv", "--out", "ann.csv"), 0);
}

TEST(results_replace_those_of_an_earlier_run)
{
    const char *scenario = write_throw("again", "");
    scratch_file("again/trials.csv", "track,hand_pos_x\nthrow.csv,1\n");
    for (int round = 0; round < 2; round++) {
        assert_status(run_vrsim("run", scenario, "--csv", "r1", "--attempts", "r2", "--frames",
                                "r3", "--events", "r4", "--record", "r5", "--html", "r6"),
                      0);
        assert_status(
            run_vrsim("batch", scenario, "--trials", "again/trials.csv", "--attempts", "r7"), 0);
    }
}

TEST(two_outputs_cannot_share_a_place)
{
    const char *scenario = write_throw("two", "");
    assert_refused(run_vrsim("run", scenario, "--csv", "x", "--events", "two/../x"), "--csv",
                   "--events");
    assert_refused(run_vrsim("run", scenario, "--json", "--events", "-"), "standard output");
    assert_refused(run_vrsim("run", scenario, "--json", "--events", "/dev/stdout"),
                   "standard output");
    assert_status(run_vrsim("run", scenario, "--csv", "/dev/null", "--events", "/dev/null"), 0);
}

TEST(a_path_that_cannot_be_written_is_named)
{
    const char *scenario = write_throw("nowhere", "");
    assert_refused(run_vrsim("run", scenario, "--csv", "absent/x.csv"), "absent/x.csv", "No such");
    assert_refused(run_vrsim("run", scenario, "--csv", "nowhere"), "nowhere", "directory");
    assert_refused(run_vrsim("run", scenario, "--frames", "/dev/full"), "/dev/full", "No space");
    assert_refused(run_shell(formatted("vrsim run %s >/dev/full", scenario)), "standard output");
}

TEST(a_failure_leaves_every_old_file_whole)
{
    const char *scenario = write_throw("full", "");
    scratch_file("old.replay", "old");
    scratch_file("old.csv", "old");
    Outcome outcome = run_shell(
        formatted("ulimit -f 4; vrsim run %s --csv old.csv --record old.replay", scenario));
    assert_refused(outcome, "old.replay", "cannot write");
    assert_refused(run_vrsim("run", scenario, "absent.csv", "--csv", "old.csv"), "absent.csv");
    assert_string_equal(file_text("old.replay"), "old");
    assert_string_equal(file_text("old.csv"), "old");
    assert_no_draft_is_left();
}

/* The run is held up by a pipe that nobody reads on. */
TEST(a_kill_leaves_the_old_file_whole)
{
    const char *line =
        "rm -f stall; mkfifo stall; vrsim run %s --set duration=600 --record kept.replay"
        " --frames stall & exec 3<stall; read -r header <&3; kill -%s $!; wait $!";
    const char *scenario = write_throw("kill", "");
    scratch_file("kept.replay", "old");
    assert_status(run_shell(formatted(line, scenario, "TERM")), 128 + 15);
    assert_no_draft_is_left();
    assert_status(run_shell(formatted(line, scenario, "KILL")), 128 + 9);
    assert_string_equal(file_text("kept.replay"), "old");
    assert_status(run_shell("rm .vrsim-*"), 0);
}

TEST(a_reader_that_leaves_early_is_no_failure)
{
    const char *line =
        "{ vrsim run %s --set duration=100 --frames - %s; echo $? >status; } | head -n 1";
    const char *scenario = write_throw("early", "");
    assert_string_equal(run_shell(formatted(line, scenario, "")).err, "");
    assert_string_equal(file_text("status"), "0\n");
    assert_string_equal(run_shell(formatted(line, scenario, "--csv whole.csv")).err, "");
    assert_string_equal(csv_cell(file_text("whole.csv"), 0, "ticks"), "10000");
}

TEST(pipes_links_and_permissions_stay_what_they_are)
{
    const char *scenario = write_throw("kinds", "");
    const char *expected = run_vrsim("run", scenario, "--events", "-").out;
    Outcome piped = run_shell(formatted(
        "mkfifo pipe; vrsim run %s --events pipe >/dev/null & cat pipe; wait $! && test -p pipe",
        scenario));
    assert_status(piped, 0);
    assert_string_equal(piped.out, expected);
    Outcome linked =
        run_shell(formatted("touch real; chmod 600 real; ln -s real link; vrsim run %s --events "
                            "link >/dev/null; test -L link && stat -c %%a real",
                            scenario));
    assert_string_equal(linked.out, "600\n");
    assert_string_equal(file_text("real"), expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_output_that_is_an_input_is_refused),
        cmocka_unit_test(an_original_is_spared_although_the_command_does_not_read_it),
        cmocka_unit_test(results_replace_those_of_an_earlier_run),
        cmocka_unit_test(two_outputs_cannot_share_a_place),
        cmocka_unit_test(a_path_that_cannot_be_written_is_named),
        cmocka_unit_test(a_failure_leaves_every_old_file_whole),
        cmocka_unit_test(a_kill_leaves_the_old_file_whole),
        cmocka_unit_test(a_reader_that_leaves_early_is_no_failure),
        cmocka_unit_test(pipes_links_and_permissions_stay_what_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
