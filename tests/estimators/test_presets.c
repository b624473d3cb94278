#include "sim/formats/scenario/scenario.h"
#include "tests/support/files.h"

static VrParams params_with(const char *preset)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Scenario) scenario =
        scenario_load(scratch_json("empty.json", "{'version': 1}"), &error);
    assert_no_error(error);
    scenario_set_from_file(scenario, source_path(formatted("scenarios/presets/%s", preset)),
                           &error);
    assert_no_error(error);
    return *scenario_params(scenario);
}

TEST(each_preset_loads_with_its_engine_and_the_manual_lists_it)
{
    const char *manual = file_text(source_path("docs/toolkits.md"));
    const char *const *estimators = vr_find_param("throw.estimator")->words;
    const char *const *engines = vr_find_param("physics.flight")->words;
    g_autoptr(GDir) folder = g_dir_open(source_path("scenarios/presets"), 0, NULL);
    int count = 0;
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        VrParams params = params_with(name);
        if (params.throw_estimator != VR_ESTIMATOR_INSTANT) {
            assert_contains(manual,
                            formatted("| `%s` | `%s` |", name, estimators[params.throw_estimator]));
            assert_true(g_str_has_prefix(name, engines[params.physics_flight]));
            count++;
        }
    }
    /* `instant` and `peakWindow` belong to no toolkit. */
    assert_int_equal(count, VR_ESTIMATOR_COUNT - 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_preset_loads_with_its_engine_and_the_manual_lists_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
