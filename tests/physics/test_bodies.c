/* Bodies in contact: resting, sliding, rolling, bouncing, sleeping and waking. */
#include "core/math/random.h"
#include "tests/support/play.h"

#include <string.h>

#define CRATE "'kind': 'prop', 'shape': 'box', 'size': [0.4, 0.4, 0.4]"

static const double gravity = 9.81;

static Played *launch_on_ground(const char *keys, double duration, const char *settings)
{
    return play(formatted("{'duration': %g, 'world': [" GROUND "],"
                          " 'launches': [{'id': 'body', 'kind': 'prop', 'time': 0, %s}]}",
                          duration, keys),
                NULL, settings);
}

static void assert_asleep(const Played *played, const char *id)
{
    assert_string_equal(last_row(played, id)->state, "asleep");
    assert_vec3_near(row_velocity(last_row(played, id)), VEC3_ZERO, 0);
}

TEST(a_dropped_box_comes_to_rest_on_a_face_and_sleeps)
{
    g_autoptr(Played) played = play("{'duration': 5, 'world': [" GROUND "],"
                                    " 'items': [{'id': 'crate', " CRATE
                                    ", 'position': [0, 1.5, 0], 'rotation': [20, 30, 10]}]}",
                                    NULL, NULL);
    assert_asleep(played, "crate");
    const VrRow *row = last_row(played, "crate");
    assert_near(row_position(row).y, 0.2, 0.002);
    Vec3 up = quat_unrotate(row_rotation(row), VEC3_UP);
    assert_near(vr_max(fabs(up.x), vr_max(fabs(up.y), fabs(up.z))), 1, 1e-4);
    assert_vec3_near(row_position(row_at(played, "crate", 4)), row_position(row), 0);
}

TEST(a_box_slides_as_far_as_its_friction_allows_in_any_direction)
{
    const double speed = 4;
    for (int trial = 0; trial < 6; trial++) {
        double friction = trial % 2 ? 0.3 : 0.6;
        Vec3 direction = quat_forward(quat_from_yaw(0.4 * trial));
        g_autoptr(Played) played =
            launch_on_ground(formatted("'shape': 'box', 'size': [0.4, 0.1, 0.4], 'position': [0, "
                                       "0.05, 0], 'velocity': [%.17g, 0, %.17g]",
                                       speed * direction.x, speed * direction.z),
                             3, formatted("prop.friction=%g", friction));
        double distance = speed * speed / (2 * friction * gravity);
        assert_vec3_near(vec3_horizontal(row_position(last_row(played, "body"))),
                         vec3_scale(direction, distance), 0.03 * distance);
        assert_asleep(played, "body");
    }
}

TEST(a_box_holds_on_a_slope_only_below_the_angle_of_friction)
{
    for (int degrees = 25; degrees <= 40; degrees += 15) {
        SinCos slope = vr_sincos(vr_radians(degrees));
        g_autoptr(Played) played = play(
            formatted(
                "{'duration': 1, 'world': [{'id': 'slope', 'shape': 'box', 'size': [4, 1, 20], "
                "'rotation': [%d, 0, 0]}],"
                " 'items': [{'id': 'tile', 'kind': 'prop', 'shape': 'box', 'size': [0.4, 0.1, 0.4],"
                " 'rotation': [%d, 0, 0], 'position': [0, %.17g, %.17g]}]}",
                degrees, degrees, 0.55 * slope.cos, 0.55 * slope.sin),
            NULL, NULL);
        double acceleration = vr_max(gravity * (slope.sin - 0.6 * slope.cos), 0);
        assert_near(vec3_length(row_velocity(last_row(played, "tile"))), acceleration, 0.05);
    }
}

#define SKIDDING_BALL \
    "'shape': 'sphere', 'radius': 0.1, 'position': [0, 0.1, 0], 'velocity': [0, 0, 3.5]"

TEST(a_skidding_ball_rolls_on_at_five_sevenths_of_its_speed)
{
    g_autoptr(Played) played =
        launch_on_ground(SKIDDING_BALL, 2, "physics.rollingFriction=0 prop.angularDrag=0");
    assert_vec3_near(row_velocity(last_row(played, "body")), (Vec3){0, 0, 2.5}, 0.025);
    assert_vec3_near(row_spin(last_row(played, "body")), (Vec3){25, 0, 0}, 0.25);
}

TEST(rolling_friction_slows_a_ball_evenly_until_it_sleeps)
{
    g_autoptr(Played) played =
        launch_on_ground(SKIDDING_BALL, 6, "physics.rollingFriction=0.1 prop.angularDrag=0");
    double slowing =
        row_velocity(row_at(played, "body", 1)).z - row_velocity(row_at(played, "body", 2)).z;
    assert_near(slowing, 5.0 / 7 * 0.1 * gravity, 0.02);
    assert_asleep(played, "body");
}

static double height_after_first_bounce(const Played *played)
{
    double highest = 0;
    for (int64_t tick = nth_event(played, VR_EVENT_IMPACT, 0)->tick + 1; tick <= played->last_tick;
         tick++) {
        highest = vr_max(highest, row_position(row_at_tick(played, "ball", tick)).y);
    }
    return highest;
}

TEST(a_ball_bounces_to_the_square_of_its_bounce_times_its_fall)
{
    for (int tenths = 0; tenths <= 9; tenths += 3) {
        double bounce = tenths / 10.0;
        g_autoptr(Played) played =
            play("{'duration': 2, 'world': [" GROUND "], 'items': [{'id': 'ball', 'kind': 'prop',"
                 " 'shape': 'sphere', 'radius': 0.1, 'position': [0, 2.1, 0]}]}",
                 NULL, formatted("prop.bounce=%g", bounce));
        assert_near(nth_event(played, VR_EVENT_IMPACT, 0)->numbers[0], sqrt(2 * gravity * 2), 0.15);
        assert_near(height_after_first_bounce(played) - 0.1, bounce * bounce * 2, 0.06);
    }
}

TEST(balls_that_collide_keep_their_momentum)
{
    g_autoptr(Played) played =
        play("{'duration': 1, 'items': [{'id': 'heavy', 'kind': 'prop', 'shape': 'sphere', "
             "'radius': 0.2, 'mass': 3, 'position': [0, 0, 2]}],"
             " 'launches': [{'id': 'light', 'kind': 'prop', 'time': 0, 'mass': 1, 'velocity': [0, "
             "0, 8]}]}",
             NULL, "physics.gravity=0 prop.bounce=1");
    assert_vec3_near(row_velocity(last_row(played, "light")), (Vec3){0, 0, -4}, 0.04);
    assert_vec3_near(row_velocity(last_row(played, "heavy")), (Vec3){0, 0, 4}, 0.04);
}

static const char *stack_of(int count, double duration)
{
    const char *items = "";
    for (int level = 0; level < count; level++) {
        items = formatted("%s%s{'id': 'crate%d', " CRATE ", 'position': [0, %g, 0]}", items,
                          level ? ", " : "", level, 0.2 + 0.4 * level);
    }
    return formatted("{'duration': %g, 'world': [" GROUND "], 'items': [%s]}", duration, items);
}

TEST(a_stack_of_five_stands_for_a_minute_asleep_or_awake)
{
    const char *const settings[] = {"", "physics.sleepTime=3600"};
    for (size_t index = 0; index < VR_COUNT_OF(settings); index++) {
        g_autoptr(Played) played = play(stack_of(5, 60), NULL, settings[index]);
        assert_vec3_near(row_position(last_row(played, "crate4")), (Vec3){0, 1.8, 0}, 0.01);
        assert_quat_near(row_rotation(last_row(played, "crate4")), QUAT_IDENTITY, 0.01);
        assert_int_equal(strcmp(last_row(played, "crate4")->state, "asleep") == 0, index == 0);
    }
}

TEST(a_sleeping_stack_falls_when_its_support_is_taken)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_RIGHT, 0, 2, (Vec3){0.25, 0.1, 0});
    vr_key_move(&keys, VR_RIGHT, 2.1, (Vec3){2, 0.1, 0}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 2, INFINITY);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play(stack_of(3, 5), track, "grab.collision=off");

    assert_string_equal(row_at(played, "crate2", 1.9)->state, "asleep");
    only_event_of(played, VR_EVENT_GRAB, "crate0");
    assert_near(row_position(last_row(played, "crate1")).y, 0.2, 0.01);
    assert_near(row_position(last_row(played, "crate2")).y, 0.6, 0.01);
}

TEST(a_sleeping_prop_falls_when_the_target_under_it_goes)
{
    g_autoptr(Played) played =
        play("{'duration': 4, 'world': [" GROUND "],"
             " 'targets': [{'id': 'stand', 'shape': 'box', 'size': [1, 1, 1], 'position': [0, 0.5, "
             "0], 'despawn': 2}],"
             " 'items': [{'id': 'crate', " CRATE ", 'position': [0, 1.2, 0]}]}",
             NULL, NULL);
    assert_near(row_position(row_at(played, "crate", 1.9)).y, 1.2, 0.002);
    assert_near(row_position(last_row(played, "crate")).y, 0.2, 0.002);
}

TEST(a_moving_target_wakes_a_prop_and_pushes_it_along)
{
    g_autoptr(Played) played =
        play("{'duration': 4, 'world': [" GROUND "], 'items': [{'id': 'crate', " CRATE
             ", 'position': [0, 0.2, 0]}],"
             " 'targets': [{'id': 'plough', 'shape': 'box', 'size': [1, 1, 2],"
             "  'path': [{'time': 0, 'position': [-3, 0.5, 0]}, {'time': 5, 'position': [2, 0.5, "
             "0]}]}]}",
             NULL, NULL);
    assert_string_equal(row_at(played, "crate", 2)->state, "asleep");
    assert_vec3_near(row_position(last_row(played, "crate")), (Vec3){1.7, 0.2, 0}, 0.02);
    assert_vec3_near(row_velocity(last_row(played, "crate")), VEC3_RIGHT, 0.05);
    assert_int_equal(count_events(played, VR_EVENT_HIT), 0);
}

TEST(a_fast_ball_does_not_pass_through_a_thin_wall)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    for (int trial = 0; trial < 20; trial++) {
        g_autoptr(Played) played = play(
            formatted(
                "{'duration': 1, 'world': [{'id': 'wall', 'shape': 'box', 'size': [50, 50, 0.01], "
                "'position': [0, 0, 3]}],"
                " 'launches': [{'id': 'ball', 'kind': 'prop', 'time': 0, 'velocity': [0, 0, %g]}]}",
                vr_random_uniform(&random, 10, 500)),
            NULL, NULL);
        assert_string_equal(id_of(played, only_attempt(played)->struck), "wall");
        assert_true(row_position(last_row(played, "ball")).z < 2.95);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_box_comes_to_rest_on_a_face_and_sleeps),
        cmocka_unit_test(a_box_slides_as_far_as_its_friction_allows_in_any_direction),
        cmocka_unit_test(a_box_holds_on_a_slope_only_below_the_angle_of_friction),
        cmocka_unit_test(a_skidding_ball_rolls_on_at_five_sevenths_of_its_speed),
        cmocka_unit_test(rolling_friction_slows_a_ball_evenly_until_it_sleeps),
        cmocka_unit_test(a_ball_bounces_to_the_square_of_its_bounce_times_its_fall),
        cmocka_unit_test(balls_that_collide_keep_their_momentum),
        cmocka_unit_test(a_stack_of_five_stands_for_a_minute_asleep_or_awake),
        cmocka_unit_test(a_sleeping_stack_falls_when_its_support_is_taken),
        cmocka_unit_test(a_sleeping_prop_falls_when_the_target_under_it_goes),
        cmocka_unit_test(a_moving_target_wakes_a_prop_and_pushes_it_along),
        cmocka_unit_test(a_fast_ball_does_not_pass_through_a_thin_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
