#include "tests/scenario/loading.h"

static const char *const base = "'params': {'physics.rate': 60, 'grab.radius': 1}, 'rig': {'yaw': "
                                "90}, 'track': ['a.csv', '../*.csv'],"
                                " 'launches': [{'kind': 'axe'}], 'targets': [{'id': 'dummy', "
                                "'radius': 1, 'health': 2, 'position': [1, 2, 3]},"
                                " {'id': 'walker', 'path': [{'time': 0, 'position': [0, 0, 5]}, "
                                "{'time': 1, 'position': [2, 0, 6]}]}]";

static const char *child_file(const char *members)
{
    scenario_file("deep/base.json", base);
    scratch_json("deep/middle.json", "{'extends': 'base.json', 'duration': 4}");
    return scenario_file("child.json", formatted("'extends': 'deep/middle.json', %s", members));
}

TEST(objects_merge_by_key_and_lists_by_id)
{
    g_autoptr(Scenario) scenario = scenario_at(child_file(
        "'params': {'physics.rate': 120}, 'rig': {'scale': 2}, 'launches': [{'kind': 'bomb'}],"
        " 'targets': [{'id': 'new'}, {'id': 'dummy', 'radius': 3}]"));
    const char *const values[][2] = {
        {"physics.rate", "120"},
        {"grab.radius", "1"},
        {"duration", "4"},
        {"rig.yaw", "90"},
        {"rig.scale", "2"},
        {"targets.dummy.radius", "3"},
        {"targets.dummy.health", "2"},
        {"targets.new.radius", "0.5"},
        {"launches.launch1.kind", "\"axe\""},
        {"launches.launch2.kind", "\"bomb\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        assert_string_equal(value_of(scenario, values[i][0]), values[i][1]);
    }
    assert_int_equal(scenario_scene(scenario)->target_count, 3);
}

TEST(paths_are_relative_to_the_file_that_names_them)
{
    const char *path = child_file("'note': ''");
    g_autoptr(Scenario) scenario = scenario_at(path);
    assert_int_equal(g_strv_length((char **)scenario_files(scenario)), 3);
    assert_string_equal(scenario_files(scenario)[2], scratch_path("deep/base.json"));
    assert_string_equal(scenario_track_patterns(scenario)[0], scratch_path("deep/a.csv"));

    g_autoptr(Scenario) again = scenario_from_json(scenario_json(scenario), path, NULL);
    assert_string_equal(scenario_track_patterns(again)[1], scratch_path("deep/../*.csv"));
    assert_string_equal(compact(scenario_json(again)), compact(scenario_json(scenario)));
}

TEST(players_replace_an_inherited_track)
{
    g_autoptr(Scenario) scenario =
        scenario_at(child_file("'players': [{'id': 'novice', 'model': 'thrower'}]"));
    assert_null(scenario_track_patterns(scenario)[0]);
    assert_non_null(json_member(scenario_json(scenario), "players"));
}

TEST(a_new_shape_drops_inherited_sizes_and_null_drops_a_key)
{
    g_autoptr(Scenario) scenario = scenario_at(child_file(
        "'targets': [{'id': 'dummy', 'shape': 'box', 'size': [1, 1, 1], 'health': null}]"));
    assert_int_equal(scenario_scene(scenario)->targets[0].shape.kind, VR_BOX);
    assert_true(isinf(scenario_scene(scenario)->targets[0].health));
    assert_contains(refusal_of(child_file("'targets': [{'id': 'dummy', 'helth': null}]")),
                    "did you mean");
}

TEST(a_new_position_moves_an_inherited_path)
{
    g_autoptr(Scenario) scenario =
        scenario_at(child_file("'targets': [{'id': 'walker', 'position': [0, 1, 10]}]"));
    assert_vec3_near(scenario_scene(scenario)->targets[1].path[1].position, (Vec3){2, 1, 11}, 0);
}

TEST(a_fault_is_blamed_on_the_file_that_holds_it)
{
    const char *child = child_file("'targets': [{'id': 'dummy', 'health': -1}]");
    assert_contains(refusal_of(child), "child.json: targets[dummy].health");
    scenario_file("deep/base.json", "'targets': [{'id': 'dummy', 'radius': -1}]");
    assert_contains(refusal_of(child),
                    formatted("base.json (extended by %s): targets[dummy].radius", child));
    assert_contains(refusal_of(child_file("'targets': [{'id': 'dummy'}, {'id': 'dummy'}]")),
                    "duplicate id");
}

TEST(cycles_and_missing_bases_are_refused)
{
    const char *first = scenario_file("first.json", "'extends': 'second.json'");
    assert_contains(refusal_of(first), "first.json: extends: ");
    scenario_file("second.json", "'extends': './first.json'");
    assert_contains(refusal_of(first), "second.json: extends: a cycle: ");
}

TEST(params_come_from_files_and_objects_and_later_wins)
{
    const char *preset = scratch_json(
        "deep/preset.json", "{'note': '', 'physics.rate': 50, 'grab.radius': 2, 'bomb.radius': 3}");
    scenario_file("deep/tuned.json", "'params': ['preset.json', {'grab.radius': 0.5}]");
    scratch_json("own.json", "{'bomb.radius': 4}");
    g_autoptr(Scenario) scenario =
        load_members("'extends': 'deep/tuned.json', 'params': 'own.json'");
    assert_string_equal(value_of(scenario, "physics.rate"), "50");
    assert_string_equal(value_of(scenario, "grab.radius"), "0.5");
    assert_string_equal(value_of(scenario, "bomb.radius"), "4");
    assert_true(g_strv_contains(scenario_files(scenario), preset));

    scratch_json("wrong.json", "{'grab.raduis': 1}");
    assert_contains(refusal_of(scenario_file("user.json", "'params': 'wrong.json'")),
                    "wrong.json: grab.raduis: unknown parameter");
    assert_contains(refusal_of(scenario_file("user.json", "'params': 'absent.json'")),
                    "user.json: params: ");
    assert_contains(refusal_of(preset), "it belongs in \"params\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_merge_by_key_and_lists_by_id),
        cmocka_unit_test(paths_are_relative_to_the_file_that_names_them),
        cmocka_unit_test(players_replace_an_inherited_track),
        cmocka_unit_test(a_new_shape_drops_inherited_sizes_and_null_drops_a_key),
        cmocka_unit_test(a_new_position_moves_an_inherited_path),
        cmocka_unit_test(a_fault_is_blamed_on_the_file_that_holds_it),
        cmocka_unit_test(cycles_and_missing_bases_are_refused),
        cmocka_unit_test(params_come_from_files_and_objects_and_later_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
