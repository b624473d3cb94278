/* Studies of real people: the archers of Liebers and colleagues, and Andrea Loriedo's darts. */
#include "tests/studies/study.h"

#define ARCHERY "data/archery/"

static const cJSON *study_archers(const char *verb, const char *options)
{
    return json_of(
        run_shell(formatted("vrsim %s '%s' '%s/Archery_*' --group '_(p[0-9]+)_' --json %s", verb,
                            shared_path(ARCHERY "archery.scenario.json"), shared_path(ARCHERY),
                            options)),
        0);
}

TEST(one_command_gives_a_row_for_each_archer)
{
    const cJSON *json = study_archers("batch", "");
    assert_int_equal(length_of(json, "groups"), 12);
    for (int index = 0; index < 12; index++) {
        const cJSON *group = element_of(json, "groups", index);
        assert_string_equal(json_text(group, "group"), formatted("p%d", index + 1));
        assert_near(json_figure(group, "attempts"), 24, 0);
    }
}

TEST(the_rule_that_the_archers_played_with_wins)
{
    const cJSON *json = study_archers("sweep", "--vary bow.aim=bowHand,hands,head");
    assert_string_equal(json_text(json_member(json, "best"), "bow.aim"), "bowHand");
    for (int index = 1; index < 3; index++) {
        assert_near(json_figure(element_of(json, "rows", index), "pairs"), 12, 0);
        assert_between(json_figure(element_of(json, "rows", index), "hitRateDifferenceHigh"), -1,
                       0);
    }
}

/* Whether the arc of the game's own launch comes within 0.105 m of the target's centre, which is
 * its radius and the arrow's. The cells are a direction, a speed and a start. */
static bool real_arrow_hits(char **cells)
{
    double logged[7];
    for (int index = 0; index < 7; index++) {
        logged[index] = g_ascii_strtod(cells[index], NULL);
    }
    Vec3 velocity = vec3_scale((Vec3){logged[0], logged[1], logged[2]}, logged[3]);
    Vec3 start = vec3_sub((Vec3){logged[4], logged[5], logged[6]}, (Vec3){20.4, 1.35, 32});
    bool hits = false;
    for (int step = 0; step < 10000; step++) {
        double time = step * 1e-4;
        Vec3 fall = {0, -9.81 / 2 * time * time, 0};
        hits |= vec3_length(vec3_add(vec3_add(start, vec3_scale(velocity, time)), fall)) < 0.105;
    }
    return hits;
}

TEST(hits_agree_with_the_arcs_of_the_real_arrows)
{
    const char *launches = file_text(shared_path(ARCHERY "launches.csv"));
    g_auto(GStrv) lines = g_strsplit(launches, "\n", -1);
    g_autoptr(GString) trials = g_string_new("track,observedHit\n");
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, ",", -1);
        const char *path = formatted("%s/%s", shared_path(ARCHERY), cells[0]);
        g_string_append_printf(trials, "%s%s,%d\n", path,
                               g_file_test(path, G_FILE_TEST_EXISTS) ? "" : ".zst",
                               real_arrow_hits(cells + 1));
    }
    Outcome outcome = run_vrsim("batch", shared_path(ARCHERY "archery.scenario.json"), "--trials",
                                scratch_file("arrows.csv", trials->str), "--json");
    const cJSON *total = json_member(json_of(outcome, 0), "total");
    print_message("The real arrows agree in %.1f%% of the shots; kappa is %.2f\n",
                  100 * json_figure(total, "agreement"), json_figure(total, "kappa"));
    assert_near(json_figure(total, "observed"), 284, 0);
    assert_between(json_figure(total, "agreement"), 0.93, 1);
}

TEST(an_experiments_own_table_serves_as_trials)
{
    const char *darts = shared_path("data/darts");
    scratch_json(
        "darts.json",
        "{'version': 1, 'world': [{'id': 'ground', 'shape': 'plane'}],"
        " 'items': [{'id': 'dart', 'kind': 'prop', 'heldBy': 'right'}],"
        " 'targets': [{'id': 't', 'shape': 'sphere', 'radius': 1, 'position': [0, 1, 5]}]}");
    const cJSON *json = json_of(run_vrsim("batch", "darts.json", "--format",
                                          source_path("scenarios/formats/darts.format.json"),
                                          "--trials", formatted("%s/p1/trial_results.csv", darts),
                                          "--trials", formatted("%s/p2/trial_results.csv", darts),
                                          "--column", "track=wrist_movement_filename", "--column",
                                          "player=ppid", "--by", "block_num", "--json"),
                                0);
    assert_int_equal(length_of(json, "groups"), 4);
    const cJSON *far = element_of(json, "groups", 2);
    assert_near(json_figure(far, "attempts"), 6, 0);
    assert_true(json_flag(far, "releasesInferred"));
    assert_true(json_figure(far, "missDistanceEarlier") != json_figure(far, "missDistanceLater"));
    /* The table has the hand 1.9 m further back in this block than in the first. */
    assert_between(json_figure(far, "missDistanceDifference"), 1, 2.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_command_gives_a_row_for_each_archer),
        cmocka_unit_test(the_rule_that_the_archers_played_with_wins),
        cmocka_unit_test(hits_agree_with_the_arcs_of_the_real_arrows),
        cmocka_unit_test(an_experiments_own_table_serves_as_trials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
