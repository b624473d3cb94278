/* The shipped scenarios do what their notes say. */
#include "tests/support/play.h"
#include "tests/support/program.h"

static Played *play_shipped(const char *name, const char *settings)
{
    return play_file(source_path(formatted("scenarios/%s.json", name)), NULL, settings);
}

TEST(the_tight_box_keeps_its_bottle_under_drop)
{
    g_autoptr(Played) played = play_shipped("tight-box", "grab.collision=drop");
    assert_near(measured(played, VR_MEASURE_UNINTENDED_DROPS), 1, 0);
    assert_int_equal(count_events(played, VR_EVENT_BREAK), 0);
    assert_vec3_near(row_position(last_row(played, "bottle")), (Vec3){0, 1, 0.5}, 0.02);
}

TEST(under_acceleration_the_bottle_comes_out_and_a_hard_swing_breaks_it)
{
    g_autoptr(Played) played = play_shipped("tight-box", NULL);
    assert_near(measured(played, VR_MEASURE_UNINTENDED_DROPS), 0, 0);
    assert_vec3_near(row_position(row_at(played, "bottle", 2.5)), (Vec3){0.2, 1.3, 0.3}, 0.005);
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_IMPACT)->other), "pillar");
    assert_int_equal(only_event(played, VR_EVENT_BREAK)->hand, VR_RIGHT);

    g_autoptr(Played) ghostly = play_shipped("tight-box", "grab.collision=off");
    assert_string_equal(last_row(ghostly, "bottle")->state, "held");
}

TEST(careless_spear_throws_need_the_assist)
{
    g_autoptr(Played) assisted = play_shipped("spear-range", NULL);
    g_autoptr(Played) plain = play_shipped("spear-range", "aimAssist.enabled=false");
    assert_true(count_hits(assisted) >= count_hits(plain) + 3);
}

TEST(each_weapon_plays_its_part_against_the_wave)
{
    const VrKind weapons[] = {VR_KIND_AXE, VR_KIND_SPEAR, VR_KIND_BOMB, VR_KIND_BOW, VR_KIND_BOW};
    const double damage[] = {1, 1, 3, 1, 1};
    g_autoptr(Played) played = play_shipped("wave", NULL);
    for (int index = 0; index < (int)VR_COUNT_OF(weapons); index++) {
        assert_int_equal(attempt_numbered(played, index + 1)->weapon, weapons[index]);
        assert_near(attempt_numbered(played, index + 1)->damage, damage[index], 0);
    }
    assert_int_equal(count_events(played, VR_EVENT_KILL), 7);
    assert_int_equal(count_events(played, VR_EVENT_BLOCK), 2);
}

TEST(every_way_of_holding_plays_the_wave_and_resumes)
{
    const char *const *collisions = vr_find_param("grab.collision")->words;
    for (const char *const *follow = vr_find_param("grab.follow")->words; *follow; follow++) {
        for (const char *const *collision = collisions; *collision; collision++) {
            g_autoptr(Played) played = play_shipped(
                "wave", formatted("grab.follow=%s grab.collision=%s", *follow, *collision));
            assert_int_equal(count_events_of(played, VR_EVENT_RELEASE, "axe"), 1);
            assert_int_equal(count_events_of(played, VR_EVENT_EXPLODE, "bomb"), 1);
        }
    }
}

TEST(the_longbows_preset_shoots_at_its_share_of_30_metres_a_second)
{
    scratch_file("draw.csv", "time,left_x,left_y,left_z,right_x,right_y,right_z,right_trigger\n"
                             "0,0,1.5,0.7,0,1.5,0.5,1\n"
                             "1,0,1.5,0.7,0,1.5,0,1\n"
                             "2,0,1.5,0.7,0,1.5,0,0\n");
    scratch_json("bow.json", "{'version': 1, 'track': 'draw.csv', 'items': [{'id': 'bow', 'kind': "
                             "'bow', 'heldBy': 'left'}]}");
    Outcome outcome = run_vrsim("run", "bow.json", "--params",
                                source_path("scenarios/presets/unity-steamvr-longbow.json"));
    assert_status(outcome, 0);
    assert_contains(outcome.out, "27.3 m/s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tight_box_keeps_its_bottle_under_drop),
        cmocka_unit_test(under_acceleration_the_bottle_comes_out_and_a_hard_swing_breaks_it),
        cmocka_unit_test(careless_spear_throws_need_the_assist),
        cmocka_unit_test(each_weapon_plays_its_part_against_the_wave),
        cmocka_unit_test(every_way_of_holding_plays_the_wave_and_resumes),
        cmocka_unit_test(the_longbows_preset_shoots_at_its_share_of_30_metres_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
