/* `vrsim check` and its goldens. */
#include "tests/support/commands.h"

static const char *with_golden(const char *folder, const char *more)
{
    const char *scenario = write_throw(folder, more);
    assert_status(run_vrsim("check", folder, "--update"), 0);
    return scenario;
}

static void edit(const char *path, const char *script)
{
    assert_status(run_program((const char *const[]){"sed", "-i", script, path, NULL}), 0);
}

static const char *failure_of(Outcome outcome)
{
    assert_status(outcome, 1);
    return outcome.out;
}

static bool exists(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

TEST(a_golden_is_written_only_by_update)
{
    write_throw("new/deep", "");
    assert_contains(failure_of(run_vrsim("check", "new")), "--update");
    assert_refused(run_vrsim("check", "new", "--update", "--set", "physics.rate=60"), "--set");
    assert_false(exists("new/deep/throw.golden.json"));
    assert_contains(run_vrsim("check", "new", "--update").out, "1 updated");
    assert_contains(run_vrsim("check", "new", "--update").out, "1 passed");
    assert_contains(run_vrsim("check", "new", "new/deep/throw.golden.json").out, "1 passed");
    const cJSON *golden = parsed(file_text("new/deep/throw.golden.json"));
    assert_int_equal(cJSON_GetArraySize(json_member(golden, "params")), 2);
    assert_int_equal(cJSON_GetArraySize(json_member(golden, "hashes")), 3);
}

TEST(a_billionth_fails_exactly_and_passes_within_a_millimetre)
{
    const char *scenario = with_golden("tiny", "");
    const char *setting = "throw.forceMultiplier=1.000000001";
    const char *text = failure_of(run_vrsim("check", scenario, "--set", setting));
    assert_contains(text, "throw.forceMultiplier: 1 → 1.000000001");
    assert_contains(text, "attempt 1, released at 0.500 s, in releaseVelocity");
    assert_contains(text, "[0, 0, 5] → [0, 0, 5.000000005]\n");
    assert_status(run_vrsim("check", scenario, "--set", setting, "--tolerance", "0.001"), 0);
    assert_status(
        run_vrsim("check", scenario, "--set", "throw.forceMultiplier=1.01", "--tolerance", "0.001"),
        1);
    assert_status(run_vrsim("check", scenario, "--set", "prop.bounce=0.1", "--tolerance", "0.001"),
                  0);
    assert_refused(run_vrsim("check", scenario, "--set", "nonsense=1"), "nonsense");
}

TEST(a_miss_or_a_lost_attempt_fails_under_any_tolerance)
{
    const char *scenario = with_golden("miss", "");
    assert_contains(failure_of(run_vrsim("check", scenario, "--set", "throw.forceMultiplier=2",
                                         "--tolerance", "1e6")),
                    "attempt 1: hit dummy → missed");
    assert_contains(
        failure_of(run_vrsim("check", scenario, "--set", "throw.minSpeed=9", "--tolerance", "1e6")),
        "attempt 1: hit dummy → not made");
}

TEST(what_a_tolerance_excuses_is_not_listed)
{
    edit(with_golden("excused", ""), "s/4.5]/9]/");
    edit("excused/throw.golden.json", "s/\"impact\": /&100/");
    assert_contains(failure_of(run_vrsim("check", "excused")), "events of type impact");
    const char *text = failure_of(run_vrsim("check", "excused", "--tolerance", "0.001"));
    assert_contains(text, "events of type hit");
    assert_null(strstr(text, "impact"));
}

TEST(lobs_with_the_same_ends_are_told_apart)
{
    scratch_json("lob/lob.json",
                 "{'version': 1, 'world': [{'id': 'ground', 'shape': 'plane'}], 'launches': "
                 "[{'time': 0, 'kind': 'arrow', 'position': [0, 1, 0], 'velocity': [0, 9, 0]}]}");
    assert_status(run_vrsim("check", "lob", "--update"), 0);
    assert_status(run_vrsim("check", "lob", "--set", "physics.gravity=8", "--tolerance", "0.1"), 1);
}

TEST(a_failure_says_what_changed)
{
    edit(with_golden("scene", ""), "s/4.5]/4.51]/");
    assert_contains(failure_of(run_vrsim("check", "scene")), "The scene changed");
    with_golden("track", "");
    edit("track/throw.csv", "s/,1.5,/,1.51,/");
    assert_contains(failure_of(run_vrsim("check", "track")), "The track changed");
    with_golden("program", "");
    edit("program/throw.golden.json", "s/\"hash\": \"/&0/");
    assert_contains(failure_of(run_vrsim("check", "program")), "vrsim changed");
    edit("program/throw.golden.json", "s/\"arithmetic\": \"/&0/");
    assert_contains(failure_of(run_vrsim("check", "program")), "scripts/build-portable");
}

TEST(every_track_of_a_scenario_is_checked)
{
    edit(write_throw("many", ""), "s|\"throw.csv\"|[&, \"*/*.csv\", \"ann/1.csv\"]|");
    scratch_file("many/ann/1.csv", file_text("many/throw.csv"));
    assert_status(run_vrsim("check", "many", "--update"), 0);
    assert_status(run_shell("cp -r many moved && cd moved && vrsim check throw.json"), 0);
    edit("many/ann/1.csv", "s/,1.5,/,1.5001,/");
    const char *text = failure_of(run_vrsim("check", "many"));
    assert_contains(text, "The track changed");
    assert_contains(text, " ann/1.csv: it differs, with the same outcomes");
    assert_null(strstr(text, "throw.csv"));
    assert_contains(failure_of(run_vrsim("check", "moved", "--set", "throw.forceMultiplier=2")),
                    " throw.csv:\n");
    assert_status(run_vrsim("check", "many", "--tolerance", "0.001"), 0);
    edit("many/ann/1.csv", "s/,0,1.5/,1,1.5/");
    assert_contains(failure_of(run_vrsim("check", "many", "--tolerance", "9")),
                    "1 of 1 hit → 0 of 1 hit");
    scratch_file("moved/bob/1.csv", file_text("many/throw.csv"));
    assert_contains(failure_of(run_vrsim("check", "moved")), "not played → 1 of 1 hit");
    assert_refused(run_vrsim("check", "moved", "--junit", "moved/bob/1.csv"), "input");
    assert_refused(run_vrsim("run", "moved/throw.json", "--csv", "moved/bob/1.csv"), "input");
}

TEST(every_player_of_a_scenario_is_checked)
{
    const char *scenario = write_throw("players", "");
    edit(scenario, "s/\"track\": \"throw.csv\", \"duration\": 2/\"players\": ["
                   "{\"id\": \"a\", \"model\": \"thrower\", \"attempts\": 1},"
                   "{\"id\": \"b\", \"model\": \"thrower\", \"attempts\": 1, \"params\": {}}]/");
    assert_status(run_vrsim("check", scenario, "--update"), 0);
    edit(scenario, "s/{}/{\"player.skill\": 0.9}/");
    const char *text = failure_of(run_vrsim("check", scenario));
    assert_contains(text, "The players changed");
    assert_contains(text, " b-1: ");
    assert_null(strstr(text, "The track changed"));
}

TEST(a_hit_on_the_player_is_an_outcome)
{
    scratch_file("fire/head.csv", "time,head_x,head_y,head_z\n0,0,1.7,0\n1,0,1.7,0\n");
    scratch_json("fire/fire.json",
                 "{'version': 1, 'track': 'head.csv', 'launches': [{'id': 'bolt', "
                 "'time': 0, 'kind': 'bolt', 'position': [0, 1.7, 2], 'velocity': [0, 0, -20]}]}");
    assert_contains(run_vrsim("run", "fire/fire.json").out, "0 blocked, 1 taken");
    assert_status(run_vrsim("check", "fire", "--update"), 0);
    assert_contains(
        failure_of(run_vrsim("check", "fire", "--set", "launches.bolt.x=2", "--tolerance", "9")),
        "hitTaken: 1 → 0");
}

TEST(notes_and_later_members_change_nothing)
{
    with_golden("same", "");
    write_throw("same", ", 'note': 'x'");
    edit("same/throw.json", "s/\"shape\": \"sphere\", \"radius\": 0.1/\"radius\": 1e-1, \"note\": "
                            "1, \"shape\": \"sphere\"/");
    edit("same/throw.golden.json",
         "s/\"hit\": true/\"later\": 1, &/; s/\"vrsim\": \"/\"later\": 1, &9/");
    assert_contains(run_vrsim("check", "same", "--update").out, "1 passed");
}

TEST(a_golden_that_cannot_be_trusted_is_not_replaced)
{
    with_golden("newer", "");
    edit("newer/throw.golden.json", "s/\"version\": 1/\"version\": 2/");
    assert_contains(failure_of(run_vrsim("check", "newer", "--update")), "update vrsim");
    scratch_json("newer/throw.golden.json", "{'version': 1}");
    assert_contains(failure_of(run_vrsim("check", "newer")), "damaged");
}

TEST(a_full_disk_leaves_the_old_golden_whole)
{
    edit(with_golden("full", ""), "s/4.5]/4.51]/");
    const char *old = file_text("full/throw.golden.json");
    assert_refused(run_shell("ulimit -f 1; vrsim check full --update"), "throw.golden.json");
    assert_string_equal(file_text("full/throw.golden.json"), old);
    assert_refused(run_vrsim("check", "full", "--junit", "full/throw.golden.json"), "input");
    assert_refused(run_vrsim("check", "full", "--junit", "full/throw.csv"), "input");
}

TEST(checking_nothing_is_a_failure)
{
    scratch_json("none/base.json", "{'version': 1}");
    scratch_json("none/params.json", "{'physics.rate': 60}");
    scratch_json("none/package.json", "{'version': '1.2.3'}");
    const cJSON *json = json_of(run_vrsim("check", "none", "--json"), 1);
    assert_near(json_figure(json, "skipped"), 1, 0);
    assert_int_equal(cJSON_GetArraySize(json_member(json, "rows")), 1);
    assert_refused(run_vrsim("check", "absent"), "absent");
    with_golden("none", "");
    assert_status(run_shell("rm none/throw.json"), 0);
    assert_contains(failure_of(run_vrsim("check", "none", "--update")), "its scenario is gone");
}

TEST(a_link_to_a_parent_folder_ends)
{
    with_golden("loop/inner", "");
    assert_status(run_shell("ln -s .. loop/inner/up"), 0);
    assert_contains(run_vrsim("check", "loop").out, "1 passed");
}

TEST(expect_holds_also_under_update)
{
    with_golden("met", ", 'expect': {'hitRate': [1, 1], 'byWeapon.prop.releaseSpeed': [4.9, 5.1]}");
    write_throw("unmet", ", 'expect': {'hitRate': [0.2, 0.6]}");
    assert_contains(failure_of(run_vrsim("check", "unmet", "--update")), "hitRate is 1");
    assert_false(exists("unmet/throw.golden.json"));
    write_throw("unknown", ", 'expect': {'hitRat': [0, 1]}");
    assert_contains(failure_of(run_vrsim("check", "unknown", "--update")), "\"hitRate\"");
    assert_refused(run_vrsim("run", "unknown/throw.json"), "expect", "\"hitRate\"");
}

TEST(expect_judges_all_tracks_together)
{
    edit(write_throw("both", ", 'expect': {'hitRate': [0.6, 1], 'attempts': [2, 2]}"),
         "s|\"throw.csv\"|[&, \"wide.csv\"]|");
    scratch_file("both/wide.csv", file_text("both/throw.csv"));
    edit("both/wide.csv", "s/,0,1.5/,1,1.5/");
    const char *text = failure_of(run_vrsim("check", "both", "--update"));
    assert_contains(text, "hitRate is 0.5 over all 2 runs");
    assert_null(strstr(text, "attempts is"));
}

TEST(junit_counts_each_verdict_and_keeps_names_as_text)
{
    with_golden("ci/good", "");
    write_throw("ci/<a&\"b\033>", "");
    scratch_file("ci/broken.json", "{");
    scratch_json("ci/base.json", "{'version': 1}");
    const char *xml = failure_of(run_vrsim("check", "ci", "--junit", "-"));
    assert_contains(xml, "tests=\"4\" failures=\"1\" errors=\"1\" skipped=\"1\"");
    assert_contains(xml, "name=\"ci/&lt;a&amp;&quot;b\\x1b&gt;/throw.json\"");
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    assert_true(g_markup_parse_context_parse(parser, xml, -1, NULL) &&
                g_markup_parse_context_end_parse(parser, NULL));
}

static void write_pile(const char *path, double friction)
{
    g_autoptr(GString) items = g_string_new(NULL);
    for (int box = 0; box < 40; box++) {
        int layer = box / 8;
        g_string_append_printf(items,
                               ", {'id': 'box%d', 'kind': 'prop', 'shape': 'box', 'size': [0.2, "
                               "0.2, 0.2], 'position': [%g, %g, %g]}",
                               box, 0.2 * (box % 4) + 0.05 * layer, 0.1 + 0.2 * layer,
                               box % 8 < 4 ? 0 : 0.2);
    }
    scratch_json(path, formatted("{'version': 1, 'duration': 0.4, 'params': {'prop.friction': %g}, "
                                 "'world': [{'id': 'ground', 'shape': 'plane'}], 'items': [%s],"
                                 " 'launches': [{'time': 0, 'kind': 'prop', 'position': [0.3, 0.5, "
                                 "-1], 'velocity': [0, 0, 9]}]}",
                                 friction, items->str + 1));
}

TEST(piles_give_the_bits_of_a_run_alone_on_any_threads_in_any_order)
{
    enum { PILES = 4 };
    const char *alone[PILES];
    for (int pile = 0; pile < PILES; pile++) {
        const char *path = formatted("forward/%d.json", pile);
        write_pile(path, 0.1 * (pile + 1));
        write_pile(formatted("reverse/%d.json", PILES - 1 - pile), 0.1 * (pile + 1));
        alone[pile] = json_text(json_of(run_vrsim("run", path, "--json"), 0), "hash");
    }
    assert_string_not_equal(alone[0], alone[1]);
    for (const char *jobs = "128"; *jobs; jobs++) {
        const cJSON *rows =
            json_member(json_of(run_vrsim("check", "forward", "reverse", "--update", "--json",
                                          "--jobs", formatted("%c", *jobs)),
                                0),
                        "rows");
        for (int row = 0; row < 2 * PILES; row++) {
            assert_string_equal(json_text(cJSON_GetArrayItem(rows, row), "hash"),
                                alone[row < PILES ? row : 2 * PILES - 1 - row]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_golden_is_written_only_by_update),
        cmocka_unit_test(a_billionth_fails_exactly_and_passes_within_a_millimetre),
        cmocka_unit_test(a_miss_or_a_lost_attempt_fails_under_any_tolerance),
        cmocka_unit_test(what_a_tolerance_excuses_is_not_listed),
        cmocka_unit_test(lobs_with_the_same_ends_are_told_apart),
        cmocka_unit_test(a_failure_says_what_changed),
        cmocka_unit_test(every_track_of_a_scenario_is_checked),
        cmocka_unit_test(every_player_of_a_scenario_is_checked),
        cmocka_unit_test(a_hit_on_the_player_is_an_outcome),
        cmocka_unit_test(notes_and_later_members_change_nothing),
        cmocka_unit_test(a_golden_that_cannot_be_trusted_is_not_replaced),
        cmocka_unit_test(a_full_disk_leaves_the_old_golden_whole),
        cmocka_unit_test(checking_nothing_is_a_failure),
        cmocka_unit_test(a_link_to_a_parent_folder_ends),
        cmocka_unit_test(expect_holds_also_under_update),
        cmocka_unit_test(expect_judges_all_tracks_together),
        cmocka_unit_test(junit_counts_each_verdict_and_keeps_names_as_text),
        cmocka_unit_test(piles_give_the_bits_of_a_run_alone_on_any_threads_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
