/* Each arm's path, time raised and effort. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

static const Vec3 head = {0, 1.7, 0};
static const Vec3 right_shoulder = {0.18, 1.45, 0};

TEST(an_arm_held_out_costs_its_weight_times_its_lever)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_HEAD, 0, 2, head);
    vr_key_rest(&keys, VR_RIGHT, 0, 2, vec3_add(right_shoulder, (Vec3){0, 0.01, 0.6}));
    vr_key_rest(&keys, VR_LEFT, 0, 2, (Vec3){-0.18, 0.85, 0});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'rig': {'scale': 5}, 'items': [{'id': 'axe', 'kind': 'axe', 'heldBy': 'right'}]}",
             track, NULL);
    VrArmUse raised = played->totals.arms[VR_KIND_AXE][VR_RIGHT];
    assert_near(raised.effort, 3.5 * 9.81 * 0.45 * 0.6 * 2, 1e-9);
    assert_near(raised.time_raised, 2, 1e-9);
    VrArmUse hanging = played->totals.arms[VR_BARE_HAND][VR_LEFT];
    assert_near(hanging.effort + hanging.time_raised + hanging.path_length, 0, 1e-9);
}

TEST(the_path_is_split_at_the_release_and_leaves_out_gaps)
{
    VrKeyframes keys = steady_throw_keys(100, VEC3_UP, (Vec3){0, 0, 2});
    vr_key_lose(&keys, VR_RIGHT, 0.105, 0.195);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play(
        "{'duration': 1, 'items': [{'id': 'axe', 'kind': 'axe', 'heldBy': 'right'}]}", track, NULL);
    assert_near(played->totals.arms[VR_KIND_AXE][VR_RIGHT].path_length, 2 * 0.4, 1e-9);
    assert_near(played->totals.arms[VR_BARE_HAND][VR_RIGHT].path_length, 2 * 0.5, 1e-9);
}

TEST(the_hand_on_the_string_counts_for_the_bow)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_LEFT, 0, 1, (Vec3){0, 1.5, 0.6});
    vr_key_rest(&keys, VR_RIGHT, 0, 0.2, (Vec3){0, 1.5, 0.5});
    vr_key_rest(&keys, VR_RIGHT, 0.6, 1, (Vec3){0, 1.5, 0.1});
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, 0.8);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play(
        "{'duration': 1, 'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}]}", track, NULL);
    assert_near(played->totals.arms[VR_KIND_BOW][VR_RIGHT].path_length, 0.4, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arm_held_out_costs_its_weight_times_its_lever),
        cmocka_unit_test(the_path_is_split_at_the_release_and_leaves_out_gaps),
        cmocka_unit_test(the_hand_on_the_string_counts_for_the_bow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
