/* Taking, holding and handing over. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

#define WEIGHTLESS "physics.gravity=0"

/* The hand presses at the origin from 0.2 s on. The head is to its right. */
static VrTrack *reach(VrDevice hand)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_HEAD, 0, 1, (Vec3){0.5, 0, 0});
    vr_key_press(&keys, hand, VR_TRIGGER, 0.2, INFINITY);
    return vr_keyframes_finish(&keys);
}

static size_t grabs_of_beam(const VrTrack *track, double gap, double scale)
{
    g_autoptr(Played) played =
        play(formatted("{'rig': {'scale': %g}, 'items': [{'id': 'beam', 'kind': 'prop', 'shape': "
                       "'box', 'size': [0.1, 0.1, 2], 'position': [0, 0, %g]}]}",
                       scale, 1 + gap),
             track, WEIGHTLESS);
    return count_events(played, VR_EVENT_GRAB);
}

TEST(either_hand_reaches_a_surface_within_the_grab_radius_in_room_units)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        g_autoptr(VrTrack) track = reach(hand);
        assert_int_equal(grabs_of_beam(track, 0.099, 1), 1);
        assert_int_equal(grabs_of_beam(track, 0.101, 1), 0);
        assert_int_equal(grabs_of_beam(track, 0.39, 4), 1);
        assert_int_equal(grabs_of_beam(track, 0.41, 4), 0);
    }
}

TEST(of_two_items_in_reach_the_chosen_rule_takes_the_highlighted_one)
{
    const char *const rules[] = {"nearestHead", "nearestHand"};
    g_autoptr(VrTrack) track = reach(VR_RIGHT);
    for (size_t index = 0; index < VR_COUNT_OF(rules); index++) {
        g_autoptr(Played) played =
            play("{'items': [{'id': 'nearestHand', 'kind': 'prop', 'position': [-0.06, 0, 0]},"
                 " {'id': 'nearestHead', 'kind': 'prop', 'position': [0.14, 0, 0]},"
                 " {'id': 'outOfReach', 'kind': 'prop', 'position': [0.4, 0, 0]}]}",
                 track, formatted(WEIGHTLESS " grab.select=%s", rules[index]));
        const VrEvent *grab = only_event(played, VR_EVENT_GRAB);
        assert_string_equal(id_of(played, grab->item), rules[index]);
        assert_near(grab->time, 0.2, 1e-9);
        assert_string_equal(id_of(played, nth_event(played, VR_EVENT_HIGHLIGHT, 0)->item),
                            rules[index]);
    }
}

TEST(a_hand_that_arrives_with_its_trigger_down_takes_nothing)
{
    g_autoptr(VrTrack) track = steady_throw((Vec3){0, 0, 1}, (Vec3){0, 0, 4});
    g_autoptr(Played) played =
        play("{'items': [{'id': 'ball', 'kind': 'prop'}]}", track, WEIGHTLESS);
    assert_int_equal(count_events(played, VR_EVENT_GRAB), 0);
    assert_vec3_near(row_position(last_row(played, "ball")), VEC3_ZERO, 0);
}

TEST(without_buttons_an_item_stays_in_its_grip_throughout)
{
    VrKeyframes keys = vr_keyframes(90);
    key_steady_move(&keys, VR_LEFT, VEC3_UP, VEC3_FORWARD);
    key_steady_turn(&keys, VR_LEFT, QUAT_IDENTITY, (Vec3){0, VR_PI, 0});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'duration': 2, 'items': [{'id': 'axe', 'kind': 'axe', 'heldBy': 'left', "
             "'gripOffset': [0, 0, 0.2], 'gripRotation': [90, 0, 0]}]}",
             track, NULL);
    const VrRow *axe = last_row(played, "axe");
    assert_string_equal(axe->state, "held");
    assert_vec3_near(row_position(axe), (Vec3){0.2, 1, 0.5}, 1e-9);
    assert_quat_near(row_rotation(axe), quat_from_euler_degrees((Vec3){90, 90, 0}), 1e-9);
    assert_int_equal(count_events(played, VR_EVENT_RELEASE), 0);
}

TEST(changing_hands_is_no_throw)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_LEFT, 0, 1, (Vec3){0, 1, 0});
    vr_key_rest(&keys, VR_RIGHT, 0, 1, (Vec3){0.3, 1, 0});
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 0, 0.8);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.5, 0.5 + 2 / 90.0);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play("{'items': [{'id': 'bar', 'kind': 'prop', 'shape': 'box', "
                                    "'size': [0.6, 0.05, 0.05], 'heldBy': 'left'}]}",
                                    track, NULL);

    assert_vec3_near(row_position(row_at(played, "bar", 0.5)), (Vec3){0.3, 1, 0}, 1e-9);
    const VrEvent *release = only_event(played, VR_EVENT_RELEASE);
    assert_int_equal(release->hand, VR_RIGHT);
    assert_vec3_near(release->velocity, VEC3_ZERO, 1e-9);
    assert_int_equal(played->attempts.count, 0);
}

TEST(each_later_press_refills_the_empty_hand)
{
    VrKeyframes keys = vr_keyframes(90);
    key_steady_move(&keys, VR_RIGHT, VEC3_UP, (Vec3){0, 0, 5});
    for (int press = 0; press < 3; press++) {
        vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1 + 0.3 * press, 0.2 + 0.3 * press);
    }
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'world': [" GROUND
             "], 'items': [{'id': 'axe', 'kind': 'axe', 'heldBy': 'right', 'refill': true}]}",
             track, "throw.forceMultiplier=3");

    const char *const ids[] = {"axe", "axe#2", "axe#3"};
    assert_int_equal(played->attempts.count, 3);
    for (int number = 1; number <= 3; number++) {
        assert_string_equal(id_of(played, attempt_numbered(played, number)->item), ids[number - 1]);
        assert_near(attempt_numbered(played, number)->time, 0.3 * number - 0.1, 1e-9);
        assert_string_equal(last_row(played, ids[number - 1])->state, "stuck");
    }
}

/* A level sword sweeps sideways through the place where a crate sleeps. */
static Vec3 crate_after_swing(double direction, const char *settings)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_RIGHT, 0, 1, (Vec3){-0.8 * direction, 0.15, 0});
    vr_key_move(&keys, VR_RIGHT, 1.4, (Vec3){0.5 * direction, 0.15, 0}, VR_SMOOTH);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'duration': 4, 'world': [" GROUND "], 'items': ["
             " {'id': 'sword', 'kind': 'prop', 'shape': 'box', 'size': [0.02, 0.06, 1], 'mass': "
             "1.5, 'heldBy': 'right', 'gripOffset': [0, 0, 0.5]},"
             " {'id': 'crate', 'kind': 'prop', 'shape': 'box', 'size': [0.3, 0.3, 0.3], 'mass': 2, "
             "'position': [0, 0.15, 0.5]}]}",
             track, settings);
    assert_vec3_near(row_position(last_row(played, "sword")), (Vec3){0.5 * direction, 0.15, 0.5},
                     1e-9);
    return vec3_horizontal(vec3_sub(row_position(last_row(played, "crate")), (Vec3){0, 0, 0.5}));
}

TEST(a_swung_sword_sends_a_crate_the_way_of_the_swing)
{
    for (int direction = -1; direction <= 1; direction += 2) {
        Vec3 moved = crate_after_swing(direction, NULL);
        assert_true(vec3_length(moved) > 1);
        assert_near(vr_degrees(vec3_angle(moved, (Vec3){direction, 0, 0})), 0, 10);
    }
    assert_vec3_near(crate_after_swing(1, "grab.collision=off"), VEC3_ZERO, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_hand_reaches_a_surface_within_the_grab_radius_in_room_units),
        cmocka_unit_test(of_two_items_in_reach_the_chosen_rule_takes_the_highlighted_one),
        cmocka_unit_test(a_hand_that_arrives_with_its_trigger_down_takes_nothing),
        cmocka_unit_test(without_buttons_an_item_stays_in_its_grip_throughout),
        cmocka_unit_test(changing_hands_is_no_throw),
        cmocka_unit_test(each_later_press_refills_the_empty_hand),
        cmocka_unit_test(a_swung_sword_sends_a_crate_the_way_of_the_swing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
