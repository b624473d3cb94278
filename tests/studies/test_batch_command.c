/* vrsim batch: its rows, groups and files, and the table of --trials. */
#include "tests/studies/study.h"

static const cJSON *batch_of_lab(const char *options)
{
    write_lab();
    const char *line = "vrsim batch lab/throw.json --trials lab/trials.csv --json";
    return json_of(run_shell(formatted("%s %s", line, options)), 0);
}

/* The intervals were worked out with statsmodels. */
TEST(the_player_is_the_unit_of_the_total)
{
    const cJSON *json = batch_of_lab("");
    assert_int_equal(length_of(json, "rows"), 12);
    assert_string_equal(json_text(element_of(json, "groups", 1), "group"), "bob");
    assert_estimate(element_of(json, "groups", 1), "hitRate", 0.75, 0.3006418, 0.9544127);
    const cJSON *total = json_member(json, "total");
    assert_string_equal(json_text(total, "average"), "pooled");
    assert_string_equal(json_text(total, "intervalUnit"), "player");
    assert_estimate(total, "hitRate", 4.0 / 12, 0.0241850, 0.9098042);
    assert_estimate(json_member(json_member(total, "byWeapon"), "prop"), "hitRate", 4.0 / 12,
                    0.0241850, 0.9098042);
    assert_near(json_figure(total, "releaseSpeed"), 5, 1e-9);
}

TEST(a_file_that_two_of_a_scenarios_patterns_name_counts_once)
{
    write_throw("overlap", "");
    scratch_file("overlap/other.csv", file_text("overlap/throw.csv"));
    scratch_json("overlap/both.json",
                 "{'version': 1, 'extends': 'throw.json', 'track': ['./throw.csv', '*.csv']}");
    const cJSON *json = json_of(run_vrsim("batch", "overlap/both.json", "--json"), 0);
    assert_int_equal(length_of(json, "rows"), 2);
    assert_near(json_figure(json_member(json, "total"), "attempts"), 2, 0);
}

TEST(only_recordings_count_and_each_once)
{
    write_throw("stray", "");
    scratch_file("stray/LICENSES.txt", "Free to use.\n");
    scratch_file("stray/README", "One throw.\n");
    const cJSON *json =
        json_of(run_vrsim("batch", "stray/throw.json", "stray", "./stray/throw.csv", "--json"), 0);
    assert_int_equal(length_of(json, "rows"), 1);
    assert_refused(run_vrsim("batch", "stray/throw.json", "stray/throw.json"),
                   "is a scenario, not a track");
    scratch_file("book.xlsx", "PK\3\4");
    assert_refused(run_vrsim("batch", "stray/throw.json", "book.xlsx"), "workbook");
}

TEST(a_mean_of_players_is_not_the_pooled_rate)
{
    write_lab();
    scratch_file("lab/uneven.csv", "track,player,targets.dummy.x\nthrow.csv,ann,0\n"
                                   "throw.csv,,1\nthrow.csv,,1\nthrow.csv,,1\n");
    const cJSON *total = json_member(
        json_of(run_vrsim("batch", "lab/throw.json", "--trials", "lab/uneven.csv", "--json"), 0),
        "total");
    assert_near(json_figure(total, "hitRate"), 0.25, 0);
    assert_near(json_figure(total, "playerMeanHitRate"), 0.5, 0);
}

/* From the early block to the late one, ann and bob gain a half and cy nothing. */
TEST(conditions_are_compared_within_players)
{
    const cJSON *json = batch_of_lab("--by block");
    assert_int_equal(length_of(json, "players"), 3);
    const cJSON *late = element_of(json, "groups", 1);
    assert_string_equal(json_text(late, "block"), "late");
    assert_near(json_figure(late, "pairs"), 3, 0);
    assert_estimate(late, "hitRateDifference", 1.0 / 3, 1.0 / 3 - 4.3026527 / 6, 1);
    assert_int_equal(length_of(batch_of_lab("--by player,block"), "groups"), 6);
}

/* Chance alone would agree in (3 * 4 + 7 * 6) / 100 of the ten observed runs. */
TEST(agreement_counts_only_what_was_observed)
{
    const cJSON *total = json_member(batch_of_lab(""), "total");
    assert_near(json_figure(total, "observed"), 10, 0);
    assert_near(json_figure(total, "agreement"), 0.7, 1e-12);
    assert_near(json_figure(total, "onlyObservedHit"), 1, 0);
    assert_near(json_figure(total, "onlySimulatedHit"), 2, 0);
    assert_near(json_figure(total, "kappa"), (0.7 - 0.54) / (1 - 0.54), 1e-12);
}

TEST(every_file_has_the_labels_and_a_row_for_each_thing)
{
    batch_of_lab("--by block --csv rows.csv --group-csv groups.csv --attempts attempts.csv");
    const char *const files[] = {file_text("rows.csv"), file_text("attempts.csv")};
    for (size_t index = 0; index < G_N_ELEMENTS(files); index++) {
        assert_int_equal(count_lines(files[index]), 13);
        assert_string_equal(csv_cell(files[index], 6, "track"), "lab/throw.csv");
        assert_string_equal(csv_cell(files[index], 6, "player"), "bob");
        assert_string_equal(csv_cell(files[index], 6, "block"), "late");
    }
    assert_near(g_ascii_strtod(csv_cell(files[1], 6, "errorRight"), NULL), 0, 1e-9);
    assert_string_equal(csv_cell(files[0], 6, "spreadUp"), "");
    assert_int_equal(count_lines(file_text("groups.csv")), 3);
    assert_string_equal(csv_cell(file_text("groups.csv"), 1, "hits"), "3");
}

TEST(a_label_stays_text_and_hides_no_figure)
{
    write_lab();
    scratch_file("lab/labels.csv", "track,hits,remark\nthrow.csv,many,=1+1\n");
    const char *csv =
        run_vrsim("batch", "lab/throw.json", "--trials", "lab/labels.csv", "--csv", "-").out;
    assert_string_equal(csv_cell(csv, 0, "hits"), "1");
    assert_string_equal(csv_cell(csv, 0, "trial.hits"), "many");
    assert_string_equal(csv_cell(csv, 0, "remark"), "'=1+1");
}

TEST(names_that_look_like_slips_get_a_warning)
{
    write_lab();
    scratch_file("lab/slips.csv", "track,player,block\nthrow.csv,Ann,near\nthrow.csv,ann,near.\n");
    Outcome slips =
        run_vrsim("batch", "lab/throw.json", "--trials", "lab/slips.csv", "--by", "block");
    assert_contains(slips.err, "\"Ann\" and \"ann\"");
    assert_contains(slips.err, "\"near\" and \"near.\"");
    assert_string_equal(run_vrsim("batch", "lab/throw.json", "--trials", "lab/trials.csv").err, "");
}

TEST(a_folder_is_grouped_by_its_paths_and_a_bad_file_is_listed)
{
    const char *scenario = write_throw("folder", "");
    const char *track = file_text("folder/throw.csv");
    scratch_file("people/p10/a.csv", track);
    scratch_file("people/p2/a.csv", track);
    scratch_file("people/p2/b.csv", "time,right_x,right_y,right_z\n0,0,0,0\n1,0,oops,0\n2,0,0,0\n");
    scratch_file("people/p2/c.csv", track);
    Outcome outcome = run_vrsim("batch", scenario, "people", "--group", "(p[0-9]+)/", "--json");
    const cJSON *json = json_of(outcome, 1);
    assert_int_equal(length_of(json, "rows"), 3);
    assert_string_equal(json_text(element_of(json, "groups", 0), "group"), "p2");
    assert_near(json_figure(element_of(json, "groups", 0), "attempts"), 2, 0);
    assert_int_equal(length_of(json, "failed"), 1);
    assert_string_equal(json_text(element_of(json, "failed", 0), "track"), "people/p2/b.csv");
    assert_contains(outcome.err, "b.csv: line 3");
}

TEST(named_parts_of_a_path_are_conditions)
{
    const char *scenario = write_throw("named", "");
    static const char *const takes[] = {"day1_p1", "day1_p2", "day1_p3", "day2_p1", "day2_p2"};
    for (size_t index = 0; index < G_N_ELEMENTS(takes); index++) {
        scratch_file(formatted("takes/%s.csv", takes[index]), file_text("named/throw.csv"));
    }
    static const char *const expressions[] = {"day(?<day>.)_(p.)", "(d)ay(?P<day>.)_(?<player>p.)"};
    for (size_t index = 0; index < G_N_ELEMENTS(expressions); index++) {
        const cJSON *json = json_of(run_vrsim("batch", scenario, "takes", "--group",
                                              expressions[index], "--by", "day", "--json"),
                                    0);
        assert_string_equal(json_text(element_of(json, "rows", 2), "player"), "p3");
        assert_near(json_figure(element_of(json, "groups", 0), "attempts"), 3, 0);
        assert_near(json_figure(element_of(json, "groups", 1), "pairs"), 2, 0);
    }
    assert_refused(run_vrsim("batch", scenario, "takes", "--group", "(p.)(?<hand>left)?"),
                   "finds no hand");
}

TEST(participants_are_players_without_being_told)
{
    write_lab();
    assert_status(run_shell("sed 1s/player/Participant/ lab/trials.csv >lab/own.csv"), 0);
    assert_string_equal(
        run_vrsim("batch", "lab/throw.json", "--trials", "lab/own.csv", "--by", "block").out,
        run_vrsim("batch", "lab/throw.json", "--trials", "lab/trials.csv", "--by", "block").out);
}

TEST(a_row_chooses_its_scenario_its_part_and_its_release)
{
    write_lab();
    scratch_json("lab/two.json", "{'version': 1, 'extends': 'throw.json', 'targets': [{'id': 'far',"
                                 " 'shape': 'sphere', 'radius': 0.1, 'position': [3, 1, 4]}]}");
    scratch_file("lab/parts.csv", "File;From;To;Release;Scenario;Intended;throw.forceMultiplier\r\n"
                                  "throw.csv;0,2;;;;;\r\n"
                                  "throw.csv;;;0,3;;;1,5\r\n"
                                  "throw.csv;;;;two.json;far;\r\n");
    const char *csv = run_vrsim("batch", "lab/throw.json", "--trials", "lab/parts.csv", "--column",
                                "track=file", "--attempts", "-")
                          .out;
    assert_near(g_ascii_strtod(csv_cell(csv, 0, "time"), NULL), 0.3, 1e-9);
    assert_near(g_ascii_strtod(csv_cell(csv, 1, "releasePositionZ"), NULL), 1.5, 1e-9);
    assert_near(g_ascii_strtod(csv_cell(csv, 1, "releaseSpeed"), NULL), 7.5, 1e-9);
    assert_string_equal(csv_cell(csv, 2, "intended"), "far");
}

TEST(a_bad_table_is_refused_with_its_line)
{
    write_lab();
    const char *const cases[][2] = {
        {"file\nthrow.csv\n", "--column track="},
        {"track\n", "no rows"},
        {"track,block\nthrow.csv,1\n,2\n", "bad.csv: line 3"},
        {"track,from\nthrow.csv,soon\n", "soon"},
        {"track,observedHit\nthrow.csv,perhaps\n", "perhaps"},
        {"track,throw.forceMultiplyer\nthrow.csv,1\n", "throw.forceMultiplier"},
        {"track,throw.forceMultiplier\nthrow.csv,1\nthrow.csv,-1\n", "bad.csv: line 3"},
        {"track,intended\nthrow.csv,nobody\n", "nobody"},
        {"track,block,block\nthrow.csv,1,2\n", "block"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        scratch_file("lab/bad.csv", cases[index][0]);
        assert_refused(run_vrsim("batch", "lab/throw.json", "--trials", "lab/bad.csv"),
                       cases[index][1]);
    }
}

TEST(bad_options_are_refused_and_no_input_is_overwritten)
{
    write_lab();
    const char *const cases[][2] = {
        {"--trials lab/trials.csv --by blok", "block"},
        {"--trials lab/trials.csv lab/throw.csv", "give one"},
        {"--trials lab/trials.csv --csv lab/throw.csv", "overwrite"},
        {"--trials lab/trials.csv --csv lab/trials.csv", "overwrite"},
        {"--group throw", "( )"},
        {"--group '(p[0-9])'", "finds no player"},
        {"--group-csv groups.csv", "no groups"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        assert_refused(run_shell(formatted("vrsim batch lab/throw.json %s", cases[index][0])),
                       cases[index][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_the_unit_of_the_total),
        cmocka_unit_test(a_file_that_two_of_a_scenarios_patterns_name_counts_once),
        cmocka_unit_test(only_recordings_count_and_each_once),
        cmocka_unit_test(a_mean_of_players_is_not_the_pooled_rate),
        cmocka_unit_test(conditions_are_compared_within_players),
        cmocka_unit_test(agreement_counts_only_what_was_observed),
        cmocka_unit_test(every_file_has_the_labels_and_a_row_for_each_thing),
        cmocka_unit_test(a_label_stays_text_and_hides_no_figure),
        cmocka_unit_test(names_that_look_like_slips_get_a_warning),
        cmocka_unit_test(a_folder_is_grouped_by_its_paths_and_a_bad_file_is_listed),
        cmocka_unit_test(named_parts_of_a_path_are_conditions),
        cmocka_unit_test(participants_are_players_without_being_told),
        cmocka_unit_test(a_row_chooses_its_scenario_its_part_and_its_release),
        cmocka_unit_test(a_bad_table_is_refused_with_its_line),
        cmocka_unit_test(bad_options_are_refused_and_no_input_is_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
