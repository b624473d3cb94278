/* Synthetic players get used to hidden values, and tune finds those from the saved track alone. */
#include "tests/studies/study.h"

enum { MOST_RUNS = 499 };

static const cJSON *recovered(const char *name, const char *hidden, const char *options)
{
    const char *scenario = source_path(formatted("scenarios/%s.json", name));
    const cJSON *json =
        json_of(run_shell(formatted("vrsim synth %s --set players.regular.attempts=12 %s"
                                    " --set player.skill=0.8 --out track.csv > /dev/null &&"
                                    " vrsim tune %s track.csv %s --json",
                                    scenario, hidden, scenario, options)),
                0);
    assert_between(json_figure(json, "runs"), 1, MOST_RUNS);
    return json_member(json, "best");
}

TEST(a_hidden_multiplier_is_recovered_to_two_percent)
{
    static const char *const searches[] = {"0.5:4 --maximize hitRate", "0:100",
                                           "0.1:20 --minimize radialError"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t index = 0; index < G_N_ELEMENTS(searches); index++) {
        double hidden = g_rand_double_range(random, 1, 3);
        const cJSON *best = recovered(
            "throwers",
            formatted("--set throw.forceMultiplier=%g --set player.seed=%zu", hidden, index),
            formatted("--vary throw.forceMultiplier=%s", searches[index]));
        assert_near(json_figure(best, "throw.forceMultiplier"), hidden, 0.02 * hidden);
    }
}

TEST(an_archer_s_hidden_offsets_are_recovered_to_five_millimetres)
{
    const cJSON *best =
        recovered("archers", "--set bow.offsetX=0.0345 --set bow.offsetY=-0.0215",
                  "--vary bow.offsetX=-0.1:0.1 --vary bow.offsetY=-0.1:0.1 --maximize hitRate");
    assert_near(json_figure(best, "bow.offsetX"), 0.0345, 0.005);
    assert_near(json_figure(best, "bow.offsetY"), -0.0215, 0.005);
}

/* Their game shot a fully drawn arrow at 20 m/s, and they had learnt to aim with that. */
TEST(real_archers_do_best_near_the_speed_that_they_played_with)
{
    const char *folder = shared_path("data/archery");
    const cJSON *json =
        json_of(run_vrsim("tune", formatted("%s/archery.scenario.json", folder),
                          formatted("%s/Archery_p*session2_repetition12.csv*", folder), "--group",
                          "_(p[0-9]+)_", "--vary", "bow.maxSpeed=5:60", "--json"),
                0);
    assert_near(json_figure(json_member(json, "best"), "bow.maxSpeed"), 20, 3);
    assert_near(json_figure(json_member(json, "leftOut"), "playerCount"), 12, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_multiplier_is_recovered_to_two_percent),
        cmocka_unit_test(an_archer_s_hidden_offsets_are_recovered_to_five_millimetres),
        cmocka_unit_test(real_archers_do_best_near_the_speed_that_they_played_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
