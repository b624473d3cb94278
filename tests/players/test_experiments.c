/* The conclusions of docs/experiments.md, each held by intervals that do not overlap. */
#include "sim/base/json.h"
#include "sim/base/json_fields.h"
#include "sim/study/figures/intervals.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

#define UNASSISTED "aimAssist.enabled=false"

static Interval hit_rate(const char *name, const char *setting, const char *another)
{
    const char *path = source_path(formatted("scenarios/experiments/%s.json", name));
    Outcome outcome = run_vrsim("batch", path, "--json", "--set", "players.regular.count=4",
                                "--set", setting, "--set", another);
    assert_status(outcome, 0);
    g_autoptr(cJSON) json = cJSON_Parse(outcome.out);
    const cJSON *total = json_member(json, "total");
    return (Interval){json_figure(total, "hitRateLow"), json_figure(total, "hitRateHigh")};
}

static Interval at_15_metres(const char *name, const char *setting)
{
    return hit_rate(name, "targets.dummy.z=15", setting);
}

TEST(the_bomb_and_the_assisted_spear_beat_the_bow_which_beats_the_axe)
{
    const char *middling = "player.skill=0.5";
    Interval bow = at_15_metres("bow", middling);
    assert_true(at_15_metres("axe", middling).high < bow.low);
    assert_true(at_15_metres("spear", UNASSISTED).high < bow.low);
    assert_true(at_15_metres("spear", middling).low > bow.high);
    assert_true(at_15_metres("bomb", middling).low > bow.high);
}

TEST(a_late_release_or_a_tilted_head_spoils_an_unassisted_spear)
{
    Interval usual = at_15_metres("spear", UNASSISTED);
    assert_true(hit_rate("spear", UNASSISTED, "player.lateness=0.02").high < usual.low);
    assert_true(hit_rate("spear-by-head", UNASSISTED, "player.headTilt=10").high < usual.low);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bomb_and_the_assisted_spear_beat_the_bow_which_beats_the_axe),
        cmocka_unit_test(a_late_release_or_a_tilted_head_spoils_an_unassisted_spear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
