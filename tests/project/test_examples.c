/* The scenarios and recordings that vrsim ships. */
#include "sim/base/json.h"
#include "sim/base/json_fields.h"
#include "tests/support/play.h"
#include "tests/support/program.h"

#include <inttypes.h>

static void check_expectations(const char *path, const cJSON *expect, const cJSON *results)
{
    const cJSON *bounds = NULL;
    cJSON_ArrayForEach (bounds, expect) {
        check_between(json_figure(results, bounds->string),
                      cJSON_GetNumberValue(cJSON_GetArrayItem(bounds, 0)),
                      cJSON_GetNumberValue(cJSON_GetArrayItem(bounds, 1)), bounds->string, path, 1);
    }
}

static void check_scenario(const char *path)
{
    Outcome plain = run_vrsim("run", path, "--json");
    assert_status(plain, 0);
    Outcome observed = run_vrsim("run", path, "--json", "--events", "events.jsonl", "--frames",
                                 "frames.csv", "--attempts", "attempts.csv");
    assert_string_equal(observed.out, plain.out);

    g_autoptr(cJSON) results = cJSON_Parse(plain.out);
    g_autoptr(Played) played = play_file(path, NULL, NULL);
    assert_contains(json_text(results, "hash"), formatted("%016" PRIx64, played->hash));
    check_expectations(path, json_member(scenario_json(played->scenario), "expect"), results);
}

static bool is_scenario(const char *path)
{
    if (!g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".golden.json")) {
        return false;
    }
    GError *error = NULL;
    g_autoptr(cJSON) document = json_load(path, &error);
    assert_no_error(error);
    return json_member(document, "version") != NULL;
}

/* Returns how many there are. */
static int check_scenarios_under(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        if (!is_scenario(path)) {
            return 0;
        }
        print_message("%s\n", path);
        check_scenario(path);
        return 1;
    }
    int count = 0;
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        count += check_scenarios_under(formatted("%s/%s", path, name));
    }
    return count;
}

TEST(every_scenario_meets_its_expectations_with_one_hash_whatever_is_written)
{
    assert_true(check_scenarios_under(source_path("scenarios")) >= 3);
}

static size_t hits_in(const char *scenario, const char *settings)
{
    g_autoptr(Played) played = play_file(source_path(scenario), NULL, settings);
    return count_hits(played);
}

TEST(the_ranges_answer_to_tuning_as_their_notes_say)
{
    const char *throwing = "scenarios/throwing-range.json";
    assert_true(hits_in(throwing, "throw.forceMultiplier=1") < hits_in(throwing, NULL));
    assert_true(hits_in(throwing, "throw.forceMultiplier=1.6") < hits_in(throwing, NULL));
    const char *archery = "scenarios/archery-range.json";
    assert_true(hits_in(archery, "bow.offsetX=-0.01") > hits_in(archery, NULL));
}

TEST(the_recordings_are_what_their_makers_write)
{
    const char *fresh = scratch_path("fresh/.");
    assert_status(run_program((const char *const[]){MAKE_RECORDINGS_PROGRAM, fresh, NULL}), 0);
    g_autoptr(GDir) folder = g_dir_open(fresh, 0, NULL);
    int count = 0;
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        const char *shipped = source_path(formatted("recordings/%s", name));
        if (!g_str_equal(file_text(shipped), file_text(formatted("fresh/%s", name)))) {
            fail_test("%s is out of date; run scripts/make-recordings", shipped);
        }
        count++;
    }
    assert_true(count >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scenario_meets_its_expectations_with_one_hash_whatever_is_written),
        cmocka_unit_test(the_ranges_answer_to_tuning_as_their_notes_say),
        cmocka_unit_test(the_recordings_are_what_their_makers_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
