#include "tests/scenario/loading.h"
#include "tests/support/program.h"

#include <string.h>

TEST(a_prefix_selects_parameters)
{
    Outcome outcome = run_vrsim("params", "Throw.");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "throw.forceMultiplier");
    assert_null(strstr(outcome.out, "physics.rate"));
    assert_refused(run_vrsim("params", "trhow"), "did you mean \"throw\"?");
}

TEST(programs_get_every_parameter)
{
    g_autoptr(cJSON) json = cJSON_Parse(run_vrsim("params", "--json").out);
    assert_int_equal(cJSON_GetArraySize(json_member(json, "params")), vr_param_count);
    assert_contains(run_vrsim("params", "physics.rate", "--csv", "-").out,
                    "physics.rate,number,90,Hz,1 to 10000,");
}

TEST(the_reference_covers_each_vocabulary)
{
    const char *page = run_vrsim("params", "--markdown").out;
    const char *const rows[] = {"| `physics.rate` | 90 | 1 to 10000 | Hz |",
                                "| `KIND.bounce` | 0 |",
                                "### targets.path",
                                "| `shield` | 4 |",
                                "| `kill` | `target` |",
                                "`qw`",
                                "| `awakeBodiesMean` | mean |"};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        assert_contains(page, rows[i]);
    }
}

static const cJSON *property(const cJSON *schema, const char *name)
{
    return json_member(json_member(schema, "properties"), name);
}

TEST(the_schema_has_the_keys_with_their_ranges)
{
    g_autoptr(cJSON) schema = cJSON_Parse(run_vrsim("schema").out);
    const cJSON *target = json_member(property(schema, "targets"), "items");
    assert_string_equal(compact(json_member(target, "required")), "[\"id\"]");
    assert_true(cJSON_IsFalse(json_member(target, "additionalProperties")));
    assert_contains(compact(property(target, "radius")), "\"minimum\":1e-05");
    assert_contains(compact(property(property(schema, "params"), "physics.rate")),
                    "\"default\":90");
    assert_contains(compact(property(schema, "expect")), "\"maxItems\":2");
}

TEST(every_key_names_one_parameter)
{
    for (size_t i = 0; i < vr_param_count; i++) {
        assert_ptr_equal(vr_find_param(vr_param_table[i].key), &vr_param_table[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prefix_selects_parameters),
        cmocka_unit_test(programs_get_every_parameter),
        cmocka_unit_test(the_reference_covers_each_vocabulary),
        cmocka_unit_test(the_schema_has_the_keys_with_their_ranges),
        cmocka_unit_test(every_key_names_one_parameter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
