#include "tests/scenario/loading.h"

static Scenario *load_range(void)
{
    return load_members("'items': [{'id': 'axe', 'kind': 'axe'}], 'launches': [{'kind': 'arrow', "
                        "'time': 1}, {'kind': 'bolt', 'time': 2}],"
                        " 'targets': [{'id': 'dummy', 'shape': 'sphere', 'radius': 1, 'health': 2, "
                        "'position': [1, 2, 3], 'rotation': [10, 20, 30]},"
                        " {'id': 'row.1', 'path': [{'time': 0, 'position': [0.1, 0, 5]}, {'time': "
                        "1, 'position': [0.3, 0, 6]}]}]");
}

static void set(Scenario *scenario, const char *key, const char *value)
{
    g_autoptr(GError) error = NULL;
    scenario_set(scenario, key, value, &error);
    assert_no_error(error);
}

TEST(what_is_typed_reads_back)
{
    static const char *const cases[][4] = {
        /* key, typed, key to read, its value */
        {"throw.forceMultiplier", " +1.5 ", "throw.forceMultiplier", "1.5"},
        {"throw.leverArm", "False", "throw.leverArm", "false"},
        {"bow.aim", "BOWHAND", "bow.aim", "'bowHand'"},
        {"items.maxSpent", "1e3", "items.maxSpent", "1000"},
        {"duration", "7", "duration", "7"},
        {"rig.z", "-2", "rig.position", "[0,0,-2]"},
        {"targets.dummy.z", "12", "targets.dummy.position", "[1,2,12]"},
        {"targets.dummy.position", "[4, 5, 6]", "targets.dummy.y", "5"},
        {"targets.dummy.rotation.y", "45", "targets.dummy.rotation", "[10,45,30]"},
        {"targets.dummy.health", "null", "targets.dummy.health", "null"},
        {"targets.row.1.radius", "2", "targets.row.1.radius", "2"},
        {"items.axe.kind", "bow", "items.axe.counts", "false"},
        {"launches.launch1.velocity.z", "40", "launches.launch1.velocity", "[0,0,40]"},
    };
    g_autoptr(Scenario) original = load_range();
    const char *before = compact(scenario_json(original));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Scenario) copy = scenario_copy(original);
        set(copy, cases[i][0], cases[i][1]);
        assert_string_equal(value_of(copy, cases[i][2]), double_quoted(cases[i][3]));
    }
    assert_string_equal(compact(scenario_json(original)), before);
    assert_string_equal(value_of(original, "throw.forceMultiplier"), "1");
}

TEST(a_refused_setting_names_its_cause_and_changes_nothing)
{
    static const char *const cases[][3] = {
        {"throw.forceMultiplier", "1,5",
         "throw.forceMultiplier: expected one number, with a decimal point"},
        {"throw.forceMultiplier", "nan", "range 0 to 100"},
        {"throw.forceMultiplier", "", "range 0 to 100"},
        {"throw.forceMultiplier", "101", "range 0 to 100, not 101"},
        {"forceMultiplier", "1", "did you mean 'throw.forceMultiplier'?"},
        {"items.maxSpend", "1", "did you mean 'items.maxSpent'?"},
        {"target.dummy.z", "1", "did you mean 'targets.dummy.z'?"},
        {"targets.dumy.z", "1", "did you mean 'dummy'?"},
        {"targets.axe.z", "1", "is in items, not in targets"},
        {"targets.dummy", "1", "targets.ID.KEY"},
        {"targets.dummy.raduis", "1", "did you mean 'radius'?"},
        {"targets.dummy.id", "other", "only be given in a scenario file"},
        {"targets.dummy.z", "1e300", "targets.dummy.z: expected a number"},
        {"targets.dummy.size.x", "1", "set all of 'size'"},
        {"targets.dummy.height", "3",
         "with targets.dummy.height=3: targets[dummy].height: a sphere has no height"},
    };
    g_autoptr(Scenario) scenario = load_range();
    const char *before = compact(scenario_json(scenario));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        assert_false(scenario_set(scenario, cases[i][0], cases[i][1], &error));
        assert_contains(message_of(error), double_quoted(cases[i][2]));
    }
    assert_string_equal(compact(scenario_json(scenario)), before);
    assert_near(scenario_params(scenario)->throw_force_multiplier, 1, 0);
}

TEST(a_coordinate_moves_a_whole_path_along_its_axis_alone)
{
    g_autoptr(Scenario) scenario = load_range();
    assert_string_equal(value_of(scenario, "targets.row.1.z"), "5");
    set(scenario, "targets.row.1.z", "20");
    const VrWaypoint *path = scenario_scene(scenario)->targets[1].path;
    assert_vec3_near(path[0].position, (Vec3){0.1, 0, 20}, 0);
    assert_vec3_near(path[1].position, (Vec3){0.3, 0, 21}, 0);
}

TEST(a_new_time_reorders_the_launches)
{
    g_autoptr(Scenario) scenario = load_range();
    set(scenario, "launches.launch1.time", "3");
    assert_string_equal(scenario_scene(scenario)->items[1].id, "launch2");
}

TEST(keys_that_must_agree_are_set_together)
{
    g_autoptr(Scenario) scenario = load_range();
    const Setting settings[] = {{"targets.dummy.size", "2,2,2"},
                                {"targets.dummy.size.y", "4"},
                                {"targets.dummy.shape", "box"}};
    assert_true(scenario_set_all(scenario, settings, G_N_ELEMENTS(settings), NULL));
    assert_vec3_near(scenario_scene(scenario)->targets[0].shape.half_extents, (Vec3){1, 2, 1}, 0);
}

TEST(a_params_file_applies_whole_or_not_at_all)
{
    g_autoptr(Scenario) scenario = load_range();
    const char *good =
        scratch_json("good.json", "{'note': 'tuned', 'physics.rate': 72, 'targets.dummy.x': 9}");
    assert_true(scenario_set_from_file(scenario, good, NULL));
    GError *error = NULL;
    assert_false(scenario_set_from_file(
        scenario, scratch_json("bad.json", "{'physics.rate': 50, 'grab.radius': -1}"), &error));
    assert_contains(message_of(error), "bad.json: grab.radius: expected");
    assert_string_equal(value_of(scenario, "physics.rate"), "72");
    assert_string_equal(value_of(scenario, "targets.dummy.position"), "[9,2,3]");
}

TEST(every_parameter_takes_its_own_default)
{
    g_autoptr(Scenario) scenario = load_range();
    for (size_t i = 0; i < vr_param_count; i++) {
        const VrParamInfo *info = &vr_param_table[i];
        g_autofree char *typed = g_strdelimit(g_strdup(value_of(scenario, info->key)), "\"", ' ');
        set(scenario, info->key, typed);
        assert_near(vr_get_param(scenario_params(scenario), info), info->default_value, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_typed_reads_back),
        cmocka_unit_test(a_refused_setting_names_its_cause_and_changes_nothing),
        cmocka_unit_test(a_coordinate_moves_a_whole_path_along_its_axis_alone),
        cmocka_unit_test(a_new_time_reorders_the_launches),
        cmocka_unit_test(keys_that_must_agree_are_set_together),
        cmocka_unit_test(a_params_file_applies_whole_or_not_at_all),
        cmocka_unit_test(every_parameter_takes_its_own_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
