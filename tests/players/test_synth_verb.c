/* Groups, their parameters, `like`, and the synth verb. */
#include "sim/base/json.h"
#include "tests/players/acting.h"
#include "tests/support/program.h"

#define RANGE \
    "'world': [" GROUND "], " \
    "'items': [{'id': 'axe', " AXE "}]," \
    " 'targets': [{'id': 't', 'radius': 0.3, 'position': [0, 1.4, 8]}]"

static const char *with_players(const char *players, const char *rest)
{
    return scratch_json("range.json",
                        formatted("{'version': 1, 'players': [%s], %s}", players, rest));
}

static const char *output_of(Outcome outcome)
{
    assert_status(outcome, 0);
    return outcome.out;
}

#define synth_text(...) output_of(run_vrsim("synth", __VA_ARGS__, "--out", "-"))

static double figure(Outcome outcome, const char *key)
{
    g_autoptr(cJSON) json = cJSON_Parse(output_of(outcome));
    const cJSON *value = json_member(json, key);
    return cJSON_GetNumberValue(value ? value : json_member(json_member(json, "params"), key));
}

TEST(the_written_track_gives_the_same_run_as_the_player)
{
    const char *const names[] = {"throwers", "archers", "duelists", "spear-assist"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *path = source_path(formatted("scenarios/%s.json", names[i]));
        assert_status(run_vrsim("synth", path, "--out", "track.csv"), 0);
        g_autoptr(cJSON) live = cJSON_Parse(output_of(run_vrsim("run", path, "--json")));
        g_autoptr(cJSON) saved =
            cJSON_Parse(output_of(run_vrsim("run", path, "track.csv", "--json")));
        assert_string_equal(json_member(live, "hash")->valuestring,
                            json_member(saved, "hash")->valuestring);
    }
}

static double skill_in(const char *json, const char *settings, guint index)
{
    g_autoptr(Scenario) scenario = scenario_of(json, settings);
    g_autoptr(GPtrArray) players = players_list(scenario, NULL, NULL, NULL);
    assert_int_equal(players->len, 3);
    g_autoptr(Scenario) own = player_scenario(players->pdata[index], scenario);
    return scenario_params(own)->player_skill;
}

TEST(a_groups_parameters_rank_above_the_scenarios_and_below_settings)
{
    const char *json =
        "{'params': {'player.skill': 0.7}, 'players': [{'model': 'thrower'},"
        " {'model': 'thrower', 'count': 2, 'params': {'player.skill': 0.2}}], " RANGE "}";
    assert_near(skill_in(json, "", 0), 0.7, 0);
    assert_near(skill_in(json, "", 2), 0.2, 0);
    assert_near(skill_in(json, "player.skill=0.7", 2), 0.7, 0);
    assert_near(skill_in(json, "player.skill=0.5", 2), 0.5, 0);
}

TEST(a_track_depends_on_what_the_player_is_said_to_heed)
{
    const char *path = with_players("{'id': 'p', 'model': 'thrower', 'attempts': 2, 'count': 2}",
                                    RANGE ", 'params': {'throw.forceMultiplier': 1}");
    const char *plain = synth_text(path);
    const char *stronger = "throw.forceMultiplier=2";
    assert_string_not_equal(synth_text(path, "--set", stronger), plain);
    assert_string_not_equal(synth_text(path, "--player", "p-2"), plain);
    assert_string_equal(synth_text(path, "--set", stronger, "--set", "player.adapt=false"), plain);
    assert_string_equal(synth_text(path, "--set", "aimAssist.radius=9"), plain);

    g_autoptr(Scenario) adapting = scenario_of("{}", "");
    g_autoptr(Scenario) fixed = scenario_of("{}", "player.adapt=false");
    assert_true(player_track_depends_on(adapting, "throw.forceMultiplier"));
    assert_false(player_track_depends_on(adapting, "aimAssist.radius"));
    assert_false(player_track_depends_on(fixed, "throw.forceMultiplier"));
    assert_true(player_track_depends_on(fixed, "player.adapt"));
    assert_true(player_track_depends_on(fixed, "targets.t.z"));
}

#define assert_players_refused(players, rest, ...) \
    assert_refused(run_vrsim("synth", with_players(players, rest), "--out", "-"), "range.json", \
                   __VA_ARGS__)

TEST(what_cannot_be_played_is_refused_with_its_cause)
{
    assert_players_refused("", RANGE, "no synthetic player");
    assert_players_refused("{'model': 'throwr'}", RANGE, "model", "thrower");
    assert_players_refused("{'model': 'thrower', 'atempts': 3}", RANGE, "attempts");
    assert_players_refused("{'model': 'thrower', 'count': 0}", RANGE, "count");
    assert_players_refused("{'model': 'thrower', 'params': {'player.skil': 1}}", RANGE,
                           "player.skill");
    assert_players_refused("{'id': 'ann', 'model': 'archer'}", RANGE, "players[ann]", "a bow");
    assert_players_refused("{'model': 'duelist'}",
                           "'items': [{'id': 's', 'kind': 'saber', 'heldBy': 'left'}]", "turrets");
    assert_players_refused("{'model': 'thrower', 'like': 'nobody.csv'}", RANGE, "like",
                           "nobody.csv");
    assert_players_refused(
        "{'model': 'thrower', 'attempts': 10000, 'params': {'player.interval': 600}}", RANGE,
        "limited");
    assert_refused(run_vrsim("synth", with_players("{'id': 'ann', 'model': 'thrower'}", RANGE),
                             "--player", "anm", "--out", "-"),
                   "ann-1");
}

TEST(without_a_refill_or_a_target_a_thrower_does_what_they_can)
{
    const char *path = with_players("{'model': 'thrower'}",
                                    "'items': [{'id': 'axe', 'kind': 'axe', 'heldBy': 'left'}]");
    Outcome outcome = run_vrsim("synth", path, "--out", "one.csv");
    assert_contains(outcome.err, "refill");
    assert_near(figure(run_vrsim("run", path, "one.csv", "--json"), "unscored"), 1, 0);
}

TEST(like_recovers_a_known_player_and_never_overwrites_them)
{
    const char *known = "{'model': 'thrower', 'attempts': 60, 'params': {'player.speed': 11,"
                        " 'player.biasRight': 2, 'player.biasUp': -1, 'player.spreadRight': 2,"
                        " 'player.spreadUp': 0.5, 'player.personalBias': 0, 'player.x': 1.5}}";
    assert_status(run_vrsim("synth", with_players(known, RANGE), "--out", "ann.csv"), 0);
    const char *path = with_players("{'model': 'thrower', 'like': 'ann.csv'}", RANGE);

    /* The fit is of the scenario as written, so the setting does not spoil it. */
    Outcome fit =
        run_vrsim("synth", path, "--set", "throw.forceMultiplier=2", "--out", "twin.csv", "--json");
    assert_near(figure(fit, "player.speed"), 11, 0.4);
    assert_near(figure(fit, "player.biasRight"), 2, 0.25);
    assert_near(figure(fit, "player.biasUp"), -1, 0.25);
    assert_near(figure(fit, "player.spreadRight"), 2, 0.2);
    assert_near(figure(fit, "player.spreadUp"), 0.5, 0.1);
    assert_near(figure(fit, "player.x"), 1.5, 1e-9);
    assert_refused(run_vrsim("synth", path, "--out", "ann.csv"), "ann.csv");
}

TEST(like_measures_each_throw_against_its_own_target_though_they_die)
{
    const char *group = "'world': [" GROUND "], 'items': [{'id': 'axe', " AXE "}], 'targets': ["
                        "{'id': 'a', 'radius': 0.3, 'health': 8, 'position': [-1, 1.4, 8]},"
                        " {'id': 'b', 'radius': 0.3, 'health': 8, 'position': [1, 1.4, 8]}]";
    const char *known = "{'model': 'thrower', 'attempts': 20, 'params': {'player.biasRight': 2, "
                        "'player.personalBias': 0}}";
    assert_status(run_vrsim("synth", with_players(known, group), "--out", "bo.csv"), 0);
    const char *path = with_players("{'model': 'thrower', 'like': 'bo.csv'}", group);
    Outcome fit = run_vrsim("synth", path, "--out", "twin.csv", "--json");
    assert_near(figure(fit, "player.biasRight"), 2, 0.4);
    assert_near(figure(fit, "player.spreadRight"), 1, 0.2);
}

TEST(like_says_when_a_recording_does_not_suit_the_scenario)
{
    const char *throws = source_path("recordings/throws.csv");
    const char *path = with_players(formatted("{'model': 'thrower', 'like': '%s'}", throws),
                                    RANGE ", 'params': {'throw.forceMultiplier': 0.7}");
    assert_contains(run_vrsim("synth", path, "--out", "short.csv").err, "degrees on average");
    assert_players_refused(formatted("{'model': 'archer', 'like': '%s'}", throws),
                           "'items': [{'id': 'bow', " BOW "}]", "no bow shot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_written_track_gives_the_same_run_as_the_player),
        cmocka_unit_test(a_groups_parameters_rank_above_the_scenarios_and_below_settings),
        cmocka_unit_test(a_track_depends_on_what_the_player_is_said_to_heed),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_its_cause),
        cmocka_unit_test(without_a_refill_or_a_target_a_thrower_does_what_they_can),
        cmocka_unit_test(like_recovers_a_known_player_and_never_overwrites_them),
        cmocka_unit_test(like_measures_each_throw_against_its_own_target_though_they_die),
        cmocka_unit_test(like_says_when_a_recording_does_not_suit_the_scenario),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
