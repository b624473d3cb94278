/* `vrsim init`, run from the build tree. scripts/check-package runs it once installed. */
#include "tests/support/commands.h"

static const char *listing(const char *folder)
{
    return run_shell(formatted("cd %s && find . | LC_ALL=C sort", folder)).out;
}

TEST(a_new_project_passes_its_check_until_a_value_changes)
{
    const cJSON *made = json_of(run_vrsim("init", "a/new game/.", "--json"), 0);
    const cJSON *file = NULL;
    cJSON_ArrayForEach (file, json_member(made, "files")) {
        assert_status(run_shell(formatted("test -s 'a/new game/%s'", file->valuestring)), 0);
    }
    assert_status(run_shell("mv 'a/new game' moved && test -x moved/ci/install-vrsim"), 0);
    Outcome passed = run_shell("cd moved && vrsim check .");
    assert_status(passed, 0);
    assert_contains(passed.out, "1 passed");

    Outcome failed = run_shell("cd moved && sed -i s/1.25/1.26/ scenarios/throwing-range.json &&"
                               " vrsim check scenarios");
    assert_status(failed, 1);
    assert_contains(failed.out, "throw.forceMultiplier");
}

TEST(it_has_the_presets_that_the_manual_names)
{
    assert_status(run_vrsim("init", "toolkits"), 0);
    assert_status(run_program((const char *const[]){"diff", "-r", "toolkits/scenarios/presets",
                                                    source_path("scenarios/presets"), NULL}),
                  0);
}

TEST(the_scenario_names_a_schema_that_is_there)
{
    assert_status(run_vrsim("init", "editor"), 0);
    const cJSON *scenario = parsed(file_text("editor/scenarios/throwing-range.json"));
    assert_string_equal(file_text(formatted("editor/scenarios/%s", json_text(scenario, "$schema"))),
                        run_vrsim("schema").out);
}

TEST(it_joins_a_project_and_is_found_through_a_link)
{
    scratch_file("game/scenarios/mine.txt", "mine");
    assert_status(run_shell("ln -s \"$(command -v vrsim)\" link && cd game && ../link init ."), 0);
    assert_string_equal(file_text("game/scenarios/mine.txt"), "mine");
    assert_status(run_vrsim("check", "game"), 0);
}

TEST(anything_in_the_way_leaves_the_folder_as_it_was)
{
    static const char *const obstacles[][2] = {
        {"mkdir ci && echo mine > ci/install-vrsim", "ci/install-vrsim exists already"},
        {"mkdir recordings && ln -s nowhere recordings/throws.csv", "throws.csv exists already"},
        {"echo mine > .github", ".github is not a folder"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(obstacles); index++) {
        const char *folder = formatted("taken%zu", index);
        assert_status(
            run_shell(formatted("mkdir %s && cd %s && %s", folder, folder, obstacles[index][0])),
            0);
        const char *before = listing(folder);
        assert_refused(run_vrsim("init", folder), obstacles[index][1]);
        assert_string_equal(listing(folder), before);
    }
    assert_string_equal(file_text("taken0/ci/install-vrsim"), "mine\n");
    assert_refused(run_vrsim("init", ""), "DIR is empty");
}

TEST(a_write_that_fails_leaves_nothing)
{
    assert_refused(run_shell("mkdir full && cd full && ulimit -f 8 && vrsim init deep/er"),
                   "cannot write");
    assert_string_equal(listing("full"), ".\n");
}

TEST(a_program_without_its_example_says_so)
{
    assert_refused(run_shell("mkdir -p lone/bin && cp \"$(command -v vrsim)\" lone/bin && "
                             "lone/bin/vrsim init lone/game"),
                   "lone/share/vrsim/starter", "not there");
    assert_string_equal(listing("lone"), ".\n./bin\n./bin/vrsim\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_project_passes_its_check_until_a_value_changes),
        cmocka_unit_test(it_has_the_presets_that_the_manual_names),
        cmocka_unit_test(the_scenario_names_a_schema_that_is_there),
        cmocka_unit_test(it_joins_a_project_and_is_found_through_a_link),
        cmocka_unit_test(anything_in_the_way_leaves_the_folder_as_it_was),
        cmocka_unit_test(a_write_that_fails_leaves_nothing),
        cmocka_unit_test(a_program_without_its_example_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
