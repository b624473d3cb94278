/* The scenarios and recordings that vrsim ships. */
#include "sim/base/json.h"
#include "tests/support/play.h"
#include "tests/support/program.h"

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
        played_free(play_file(path, NULL, NULL));
        return 1;
    }
    int count = 0;
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        count += check_scenarios_under(formatted("%s/%s", path, name));
    }
    return count;
}

TEST(every_scenario_runs_and_resumes)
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
        cmocka_unit_test(every_scenario_runs_and_resumes),
        cmocka_unit_test(the_ranges_answer_to_tuning_as_their_notes_say),
        cmocka_unit_test(the_recordings_are_what_their_makers_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
