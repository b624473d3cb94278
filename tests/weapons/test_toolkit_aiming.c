/* XRI's gaze assist in a throw, and SteamVR's longbow. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

/* The gaze meets the board 8 m ahead of the item and 1 m below it. */
static Played *throw_while_looking(double scale, double yaw, const char *settings)
{
    VrKeyframes keys = steady_throw_keys(90, (Vec3){0, 2, 0}, (Vec3){1, 2, 7});
    vr_key_rest(&keys, VR_HEAD, 0, 1, (Vec3){0, 1, -0.5});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    Vec3 board = quat_rotate(quat_from_yaw(vr_radians(yaw)), (Vec3){0, scale, 8.5 * scale});
    return play(formatted("{'rig': {'scale': %g, 'yaw': %g}, 'items': [{'id': 'axe', 'kind': "
                          "'axe', 'heldBy': 'right'}], 'targets': [{'id': 'board', 'radius': %g, "
                          "'position': [%.17g, %.17g, %.17g]}]}",
                          scale, yaw, 0.5 * scale, board.x, board.y, board.z),
                track,
                formatted("throw.estimator=xri throw.xri.throwVelocityScale=1 physics.maxFlight=2 "
                          "physics.gravity=%g %s",
                          9.81 * scale, settings));
}

TEST(the_gaze_bends_a_throw_as_the_toolkit_does_in_any_rig)
{
    const Vec3 bent = {0.231902, 5.152643, 6.312153};
    g_autoptr(Played) plain = throw_while_looking(1, 0, "throw.xri.gazeAssist=false");
    assert_vec3_near(only_attempt(plain)->release_velocity, (Vec3){1, 2, 7}, 1e-6);
    assert_false(only_attempt(plain)->assisted);

    g_autoptr(Played) assisted = throw_while_looking(1, 0, "throw.xri.gazeAssist=true");
    assert_vec3_near(only_attempt(assisted)->release_velocity, bent, 1e-4);
    assert_true(only_attempt(assisted)->assisted);

    g_autoptr(Played) giant = throw_while_looking(4, 90, "throw.xri.gazeAssist=true");
    assert_vec3_near(only_attempt(giant)->release_velocity,
                     (Vec3){4 * bent.z, 4 * bent.y, -4 * bent.x}, 1e-4);
}

TEST(the_gaze_acts_on_the_multiplied_throw)
{
    g_autoptr(Played) played = throw_while_looking(
        1, 0, "throw.xri.gazeAssist=true throw.xri.throwVelocityScale=0.5 throw.forceMultiplier=2");
    assert_vec3_near(only_attempt(played)->release_velocity, (Vec3){0.231902, 5.152643, 6.312153},
                     1e-4);
}

#define LONGBOW \
    "bow.model=longbow bow.nockRadius=0.1 bow.minDraw=0.05 bow.maxDraw=0.5 bow.minSpeed=3 " \
    "bow.maxSpeed=30 bow.longbow.speedShare=1 "
#define STRAIGHT "bow.longbow.nockYaw=0"

static const Vec3 pivot = {0, 1.5, 0.7};
static const Vec3 string_rest = {0, 1.5, 0.7 - 0.1856};

/* The string hand arrives with its trigger down, and has drawn by 0.6 s. */
static VrKeyframes draw_keys(double draw, double release)
{
    VrKeyframes keys = vr_keyframes(100);
    vr_key_rest(&keys, VR_LEFT, 0, 2, pivot);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0.5, 1.5, 0.4}, VR_SUDDEN);
    vr_key_move(&keys, VR_RIGHT, 0.2, string_rest, VR_SUDDEN);
    vr_key_move(&keys, VR_RIGHT, 0.21, vec3_add_scaled(string_rest, VEC3_FORWARD, -draw),
                VR_SUDDEN);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, release);
    return keys;
}

static Played *shoot(VrKeyframes keys, const char *settings)
{
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play("{'duration': 2, 'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}]}", track,
                formatted(LONGBOW "track.maxSpeed=1000 %s", settings));
}

static Vec3 arrow_velocity(VrKeyframes keys, const char *settings)
{
    g_autoptr(Played) played = shoot(keys, settings);
    return only_attempt(played)->release_velocity;
}

TEST(the_longbows_speed_follows_the_draw_from_the_strings_rest)
{
    assert_vec3_near(arrow_velocity(draw_keys(0.275, 1), STRAIGHT), (Vec3){0, 0, 16.5}, 1e-9);
    assert_vec3_near(arrow_velocity(draw_keys(0.7, 1), STRAIGHT), (Vec3){0, 0, 30}, 1e-9);
    g_autoptr(Played) slack = shoot(draw_keys(0.04, 1), STRAIGHT);
    assert_int_equal(slack->attempts.count, 0);
}

TEST(a_hasty_shot_gets_only_part_of_its_draw)
{
    /* The last sample on the string is 0.06 s after nocking, so 0.4 of the draw counts. */
    assert_near(arrow_velocity(draw_keys(0.5, 0.27), STRAIGHT).z, 3 + 27 * (0.2 - 0.05) / 0.45,
                1e-9);
}

TEST(the_aim_is_drawn_toward_the_face_and_turned_by_the_nock)
{
    VrKeyframes keys = draw_keys(0.6, 1);
    vr_key_rest(&keys, VR_HEAD, 0, 2, (Vec3){0, 1.8, string_rest.z - 0.6});
    Vec3 lowered = arrow_velocity(keys, STRAIGHT);
    assert_near(lowered.y / lowered.z, -0.09 / (0.6 + 0.1856), 1e-9);
    Vec3 turned = arrow_velocity(draw_keys(0.6, 1), "");
    assert_near(vr_degrees(atan2(turned.x, turned.z)), 0.6, 1e-9);
}

TEST(the_next_arrow_comes_half_a_second_after_a_shot)
{
    VrKeyframes keys = draw_keys(0.08, 1);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 1.1, INFINITY);
    g_autoptr(Played) played = shoot(keys, STRAIGHT);
    assert_near(nth_event(played, VR_EVENT_NOCK, 0)->time, 0.2, 1e-9);
    assert_near(nth_event(played, VR_EVENT_NOCK, 1)->time, 1.5, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gaze_bends_a_throw_as_the_toolkit_does_in_any_rig),
        cmocka_unit_test(the_gaze_acts_on_the_multiplied_throw),
        cmocka_unit_test(the_longbows_speed_follows_the_draw_from_the_strings_rest),
        cmocka_unit_test(a_hasty_shot_gets_only_part_of_its_draw),
        cmocka_unit_test(the_aim_is_drawn_toward_the_face_and_turned_by_the_nock),
        cmocka_unit_test(the_next_arrow_comes_half_a_second_after_a_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
