/* vrsim sweep: its values, its rows, and what it says of them. */
#include "tests/studies/study.h"

static const char *setting_of(const cJSON *param)
{
    g_autofree char *value = cJSON_PrintUnformatted(param);
    return formatted("%s=%s", param->string, cJSON_IsString(param) ? param->valuestring : value);
}

static void assert_row_is_run(const cJSON *row, const char *scenario)
{
    const char *line = formatted("vrsim run '%s' --json", scenario);
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, json_member(row, "params")) {
        line = formatted("%s --set %s", line, setting_of(member));
    }
    cJSON_ArrayForEach (member, json_of(run_shell(line), 0)) {
        if (cJSON_IsNumber(member)) {
            assert_near(json_figure(row, member->string), member->valuedouble, 0);
        } else if (!cJSON_Compare(member, json_member(row, member->string), true)) {
            fail_test("%s differs from that of %s", member->string, line);
        }
    }
}

TEST(each_row_has_the_bits_of_the_single_run)
{
    const char *scenario = source_path("scenarios/throwing-range.json");
    const cJSON *json =
        json_of(run_vrsim("sweep", scenario, "--json", "--vary",
                          "throw.forceMultiplier=1.1:1.3:0.1", "--vary", "throw.estimator=xri,vrtk",
                          "--vary", "throw.leverArm=true,false", "--vary", "targets.dummy.z=7.5"),
                0);
    assert_int_equal(length_of(json, "rows"), 12);
    for (int index = 0; index < 12; index++) {
        const cJSON *params = json_member(element_of(json, "rows", index), "params");
        assert_near(json_figure(params, "throw.forceMultiplier"),
                    ((double[]){1.1, 1.2, 1.3})[index / 4], 0);
        assert_true(json_flag(params, "throw.leverArm") == (index % 2 == 0));
        assert_row_is_run(element_of(json, "rows", index), scenario);
    }
}

static const char *write_thrower(void)
{
    return scratch_json(
        "thrower.json",
        "{'version': 1, 'players': [{'id': 'a', 'model': 'thrower', 'attempts': 2}],"
        " 'world': [{'id': 'ground', 'shape': 'plane'}],"
        " 'items': [{'id': 'axe', 'kind': 'axe', 'heldBy': 'right', 'refill': true}],"
        " 'targets': [{'id': 't', 'shape': 'sphere', 'radius': 0.4,"
        " 'position': [0, 1.4, 6]}]}");
}

TEST(a_synthetic_player_is_the_same_in_a_sweep_as_alone)
{
    const char *const axes[] = {"throw.forceMultiplier=1,2", "targets.t.z=5,8", "player.seed=1,2",
                                "player.adapt=true,false", "aimAssist.radius=1,2"};
    for (size_t axis = 0; axis < G_N_ELEMENTS(axes); axis++) {
        const cJSON *json =
            json_of(run_vrsim("sweep", write_thrower(), "--json", "--vary", axes[axis]), 0);
        assert_row_is_run(element_of(json, "rows", 1), write_thrower());
    }
}

static const char *values_of(const char *range)
{
    return run_shell(formatted("vrsim sweep %s --vary targets.dummy.x=%s --csv - | cut -d, -f1 |"
                               " tail -n +2 | xargs",
                               write_throw("range", ""), range))
        .out;
}

TEST(a_range_has_both_ends_as_on_paper)
{
    assert_string_equal(values_of("0:0.3:0.1"), "0 0.1 0.2 0.3\n");
    assert_string_equal(values_of("0.2:-0.2:-0.2"), "0.2 0 -0.2\n");
    assert_string_equal(values_of("0:1:0.4,5"), "0 0.4 0.8 5\n");
}

TEST(the_best_row_is_marked_and_can_be_chosen)
{
    const char *scenario = write_throw("best", "");
    Outcome table = run_vrsim("sweep", scenario, "--vary", "throw.forceMultiplier=0.5:2.5:0.5");
    assert_true(g_regex_match_simple("^1 +1/1 +100%.*<- best$", table.out, G_REGEX_MULTILINE, 0));
    assert_contains(table.out, "█");
    Outcome fastest = run_vrsim("sweep", scenario, "--vary", "throw.forceMultiplier=1,3,2",
                                "--maximize", "releaseSpeed");
    assert_contains(fastest.out, "Highest releaseSpeed: throw.forceMultiplier=3");
    Outcome all_miss = run_vrsim("sweep", scenario, "--vary", "targets.dummy.x=3,1,2");
    assert_contains(all_miss.out, "Highest hitRate: targets.dummy.x=1");
}

TEST(a_key_that_changes_nothing_is_named)
{
    Outcome outcome = run_vrsim("sweep", write_throw("idle", ""), "--vary", "bomb.radius=1,2",
                                "--vary", "throw.forceMultiplier=1,2,3");
    assert_contains(outcome.out, "Every value of bomb.radius");
    assert_null(strstr(outcome.out, "Every value of throw"));
}

TEST(a_saber_is_judged_by_what_it_deflects)
{
    Outcome outcome = run_vrsim("sweep", source_path("scenarios/training-remote.json"), "--vary",
                                "saber.length=0.05,1");
    assert_contains(outcome.out, "Highest deflectRate: saber.length=1");
}

/* With a radius of 1 m every throw hits, so the players gain 3/4, 1/4 and 1. */
TEST(differences_are_paired_by_player_or_else_by_attempt)
{
    write_lab();
    const char *sweep = "vrsim sweep lab/throw.json --vary targets.dummy.radius=0.1,1 --json";
    const cJSON *row = element_of(
        json_of(run_shell(formatted("%s --trials lab/trials.csv", sweep)), 0), "rows", 1);
    assert_string_equal(json_text(row, "pairedBy"), "player");
    assert_estimate(row, "hitRateDifference", 2.0 / 3, 2.0 / 3 - 4.3026527 * sqrt(7) / 12, 1);

    Outcome unnamed = run_shell(formatted(
        "cut -d, -f1,4 lab/trials.csv >lab/unnamed.csv; %s --trials lab/unnamed.csv", sweep));
    row = element_of(json_of(unnamed, 0), "rows", 1);
    assert_string_equal(json_text(row, "pairedBy"), "attempt");
    double reach = 1.959964 * sqrt((10.0 / 14 - 64.0 / 196) / 14);
    assert_estimate(row, "hitRateDifference", 8.0 / 12, 8.0 / 14 - reach, 8.0 / 14 + reach);
}

TEST(no_change_in_a_few_throws_is_no_proof_of_none)
{
    write_lab();
    Outcome outcome = run_vrsim("sweep", "lab/throw.json", "--trials", "lab/trials.csv", "--json",
                                "--vary", "bomb.radius=1,2");
    double reach = 1.959964 * sqrt(2) / 14;
    assert_estimate(element_of(json_of(outcome, 0), "rows", 1), "hitRateDifference", 0, -reach,
                    reach);
}

TEST(results_say_whether_the_players_adapt)
{
    const char *scenario = write_throw("notes", "");
    const char *launch = run_vrsim("sweep", scenario, "--vary", "throw.forceMultiplier=1,2").out;
    assert_contains(launch, "Recorded players do not adapt");
    assert_contains(launch, "\"like\"");
    assert_null(strstr(run_vrsim("sweep", scenario, "--vary", "aimAssist.radius=1,2").out, "like"));
    assert_contains(run_vrsim("batch", write_thrower()).out, "synthetic players adapt");
    assert_contains(
        run_vrsim("batch", write_thrower(), "--set", "player.adapt=false", "--json").out,
        "synthetic players do not adapt");
}

TEST(a_track_is_read_once_so_a_pipe_will_do)
{
    write_throw("pipe", "");
    Outcome outcome = run_shell("cat pipe/throw.csv | vrsim sweep pipe/throw.json /dev/stdin"
                                " --vary targets.dummy.y=0.7:0.75:0.01 --jobs 3 --json");
    assert_near(json_figure(element_of(json_of(outcome, 0), "rows", 5), "hits"), 1, 0);
}

TEST(bad_values_are_refused_before_any_run)
{
    const char *scenario = write_throw("bad", "");
    const char *const cases[][2] = {
        {"throw.forceMultiplyer=1,2", "throw.forceMultiplier"},
        {"throw.forceMultiplier", "KEY=VALUES"},
        {"throw.forceMultiplier=1,,2", "empty"},
        {"throw.forceMultiplier=1:2", "from:to:step"},
        {"throw.forceMultiplier=1:2:0", "a step of 0"},
        {"throw.forceMultiplier=2:1:0.5", "does not lead"},
        {"throw.forceMultiplier=1,-1", "-1"},
        {"throw.forceMultiplier=1:2:1e-12", "limit of 100000"},
        {"bow.aim=hands,feet", "bowHand"},
        {"targets.nobody.x=1,2", "nobody"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        assert_refused(run_vrsim("sweep", scenario, "--vary", cases[index][0]), cases[index][1]);
    }
    assert_refused(run_vrsim("sweep", scenario), "--vary");
    assert_refused(run_vrsim("sweep", scenario, "gone.csv", "--vary", "bomb.radius=1,2"),
                   "gone.csv");
    assert_refused(run_vrsim("sweep", scenario, "--vary", "bomb.radius=1", "--maximize", "hitRat"),
                   "hitRate");
    assert_refused(run_shell("(echo track; yes throw.csv | head -n 201) > bad/many.csv;"
                             " vrsim sweep bad/throw.json --trials bad/many.csv"
                             " --vary bomb.radius=1:1.999:0.001 --vary prop.mass=1:100:1"),
                   "20100000 runs", "limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_has_the_bits_of_the_single_run),
        cmocka_unit_test(a_synthetic_player_is_the_same_in_a_sweep_as_alone),
        cmocka_unit_test(a_range_has_both_ends_as_on_paper),
        cmocka_unit_test(the_best_row_is_marked_and_can_be_chosen),
        cmocka_unit_test(a_key_that_changes_nothing_is_named),
        cmocka_unit_test(a_saber_is_judged_by_what_it_deflects),
        cmocka_unit_test(differences_are_paired_by_player_or_else_by_attempt),
        cmocka_unit_test(no_change_in_a_few_throws_is_no_proof_of_none),
        cmocka_unit_test(results_say_whether_the_players_adapt),
        cmocka_unit_test(a_track_is_read_once_so_a_pipe_will_do),
        cmocka_unit_test(bad_values_are_refused_before_any_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
