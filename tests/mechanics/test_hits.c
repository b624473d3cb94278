/* Projectiles against targets, and the figures of an attempt. */
#include "core/math/random.h"
#include "tests/support/play.h"

#define STRAIGHT "physics.gravity=0 physics.maxFlight=2"
#define DUMMY "{'id': 'dummy', 'shape': 'sphere', 'radius': 0.5, 'position': [0, 0, 10]}"

static const double arrow_radius = 0.005;

static Played *shoot(const char *targets, Vec3 velocity, const char *settings)
{
    return play(
        formatted("{'targets': [%s], 'launches': [{'id': 'shot', 'kind': 'arrow', 'time': 0,"
                  " 'velocity': [%.17g, %.17g, %.17g]}]}",
                  targets, velocity.x, velocity.y, velocity.z),
        NULL, settings);
}

TEST(an_arrow_hits_a_thin_board_once_wherever_in_the_tick_it_arrives)
{
    for (int step = 0; step <= 40; step++) {
        double face = 6 + step * (60.0 / 90 / 40);
        g_autoptr(Played) played = shoot(
            formatted(
                "{'id': 'board', 'shape': 'box', 'size': [1, 1, 0.02], 'position': [0, 0, %.17g]}",
                face + 0.01),
            (Vec3){0, 0, 60}, STRAIGHT);
        const VrEvent *hit = only_event_of(played, VR_EVENT_HIT, "board");
        assert_near(hit->time, (face - arrow_radius) / 60, 1e-6);
        assert_near(hit->numbers[0], 60, 1e-9);
        assert_vec3_near(hit->position, (Vec3){0, 0, face}, arrow_radius + 1e-4);
        assert_int_equal(hit->attempt, 1);
        assert_near(only_attempt(played)->flight_time, hit->time, 1e-12);
    }
}

TEST(a_fast_target_is_hit_only_if_it_is_there_at_that_moment)
{
    for (int milliseconds = -4; milliseconds <= 4; milliseconds++) {
        double crossing = 0.205 + milliseconds / 1000.0;
        g_autoptr(Played) played =
            shoot(formatted("{'id': 'bird', 'shape': 'sphere', 'radius': 0.05, 'path': [{'time': "
                            "%g, 'position': [-5, 0, 10.25]},"
                            " {'time': %g, 'position': [5, 0, 10.25]}]}",
                            crossing - 0.1, crossing + 0.1),
                  (Vec3){0, 0, 50}, STRAIGHT);
        /* Both go at 50 m/s, at right angles. */
        double gap = fabs(milliseconds * 0.05) / sqrt(2) - 0.05 - arrow_radius;
        assert_int_equal(only_attempt(played)->hit, gap < 0);
        assert_near(only_attempt(played)->miss_distance, vr_max(gap, 0), 1e-4);
    }
}

TEST(the_nearer_of_two_things_in_one_tick_is_the_one_struck)
{
    g_autoptr(Played) played =
        shoot("{'id': 'far', 'shape': 'box', 'size': [1, 1, 0.01], 'position': [0, 0, 10.6]},"
              "{'id': 'near', 'shape': 'box', 'size': [1, 1, 0.01], 'position': [0, 0, 10.3]}",
              (Vec3){0, 0, 90}, STRAIGHT);
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_HIT)->other), "near");
}

TEST(errors_are_measured_in_the_plane_of_the_target)
{
    VrRandom random = vr_random_stream(4, 0, 0);
    for (int trial = 0; trial < 40; trial++) {
        double right = vr_random_uniform(&random, -0.8, 0.8);
        double up = vr_random_uniform(&random, -0.8, 0.8);
        Quat facing = quat_from_yaw(vr_random_uniform(&random, -VR_PI, VR_PI));
        Vec3 centre = quat_rotate(facing, (Vec3){0, 0, 10});
        g_autoptr(Played) played = shoot(
            formatted(
                "{'id': 'dummy', 'shape': 'sphere', 'radius': 0.5, 'position': [%.17g, 0, %.17g]}",
                centre.x, centre.z),
            quat_rotate(facing, (Vec3){3 * right, 3 * up, 30}), STRAIGHT);
        const VrAttempt *attempt = only_attempt(played);
        double radial = sqrt(right * right + up * up);
        double gap = 10 * radial / sqrt(100 + radial * radial) - 0.5 - arrow_radius;

        assert_near(attempt->error_right, right, 1e-6);
        assert_near(attempt->error_up, up, 1e-6);
        assert_near(attempt->radial_error, radial, 1e-6);
        assert_near(attempt->angular_error, vr_degrees(vr_atan2(radial, 10)), 1e-5);
        assert_int_equal(attempt->hit, gap < 0);
        assert_near(attempt->miss_distance, vr_max(gap, 0), 1e-4);
    }
}

TEST(a_shot_that_falls_short_has_the_figures_of_its_parabola)
{
    g_autoptr(Played) played =
        play("{'world': [{'id': 'ground', 'shape': 'plane', 'position': [0, -1.255, 0]}], "
             "'targets': [" DUMMY "],"
             " 'launches': [{'id': 'shot', 'kind': 'arrow', 'time': 0, 'velocity': [0, 0, 10]}]}",
             NULL, "physics.flight=exact physics.gravity=10");
    const VrAttempt *attempt = only_attempt(played);
    assert_string_equal(id_of(played, attempt->struck), "ground");
    assert_near(attempt->flight_time, 0.5, 1e-4);
    assert_near(attempt->range, 5, 1e-3);
    assert_near(attempt->error_long, -5, 1e-3);
    assert_near(attempt->error_up, -5, 1e-3);
    assert_near(attempt->miss_distance, sqrt(25 + 1.25 * 1.25) - 0.5 - arrow_radius, 1e-3);
    assert_string_equal(last_row(played, "shot")->state, "stuck");
}

TEST(the_intended_target_is_the_one_nearest_to_the_flight)
{
    g_autoptr(Played) played =
        shoot(DUMMY ", {'id': 'aside', 'shape': 'sphere', 'radius': 0.5, 'position': [6, 0, 20]}",
              (Vec3){5, 0, 20}, STRAIGHT);
    assert_false(only_attempt(played)->hit);
    assert_int_equal(only_attempt(played)->intended_target,
                     vr_find_target(scenario_scene(played->scenario), "aside"));
}

static Played *volley(const char *target_keys, const char *settings)
{
    const char *launches = "";
    for (int second = 0; second < 4; second++) {
        launches =
            formatted("%s%s{'id': 'shot%d', 'kind': 'arrow', 'time': %d, 'velocity': [0, 0, 50]}",
                      launches, second ? ", " : "", second, second);
    }
    return play(formatted("{'launches': [%s], 'targets': [{'id': 'dummy', 'shape': 'sphere', "
                          "'radius': 0.5, 'position': [0, 0, 10], %s}]}",
                          launches, target_keys),
                NULL, formatted(STRAIGHT " %s", settings));
}

TEST(a_target_dies_when_its_health_is_used_up_and_later_shots_are_unscored)
{
    g_autoptr(Played) played = volley("'health': 5", "arrow.damage=2");
    assert_int_equal(count_events(played, VR_EVENT_HIT), 3);
    assert_near(row_field(row_at(played, "dummy", 1.5), VR_FIELD_HEALTH), 1, 0);
    assert_near(only_event_of(played, VR_EVENT_KILL, "dummy")->time,
                nth_event(played, VR_EVENT_HIT, 2)->time, 0);
    assert_true(attempt_numbered(played, 3)->scored);
    assert_false(attempt_numbered(played, 4)->scored);
    assert_false(attempt_numbered(played, 4)->hit);
}

TEST(a_target_exists_only_from_its_spawn_to_its_despawn)
{
    g_autoptr(Played) played = volley("'spawn': 0.5, 'despawn': 2.5", "");
    for (int number = 1; number <= 4; number++) {
        assert_int_equal(attempt_numbered(played, number)->hit, number == 2 || number == 3);
    }
    assert_int_equal(count_events(played, VR_EVENT_KILL), 0);
}

TEST(a_path_holds_its_ends_unless_it_loops)
{
    for (int loops = 0; loops <= 1; loops++) {
        g_autoptr(Played) played =
            play(formatted("{'duration': 6, 'targets': [{'id': 'walker', 'shape': 'sphere', "
                           "'radius': 1, 'loop': %s, 'path':"
                           " [{'time': 0, 'position': [0, 0, 0]}, {'time': 1, 'position': [6, 0, "
                           "0]}, {'time': 4, 'position': [0, 0, 0]}]}]}",
                           loops ? "true" : "false"),
                 NULL, NULL);
        assert_near(row_position(row_at(played, "walker", 0.5)).x, 3, 1e-9);
        assert_near(row_velocity(row_at(played, "walker", 2)).x, -2, 1e-9);
        assert_near(row_position(row_at(played, "walker", 5.5)).x, loops ? 5 : 0, 1e-9);
    }
}

TEST(a_prop_hits_only_with_its_first_contact)
{
    g_autoptr(Played) played = play(
        "{'duration': 3, 'world': [" GROUND "],"
        " 'targets': [{'id': 'block', 'shape': 'box', 'size': [4, 1, 1], 'position': [0, 0.5, 3]}],"
        " 'launches': [{'id': 'direct', 'kind': 'prop', 'time': 0, 'position': [-1, 1, 0], "
        "'velocity': [0, 0, 10]},"
        "  {'id': 'skipping', 'kind': 'prop', 'time': 0, 'position': [1, 0.1, 0], 'velocity': [0, "
        "0, 10]}]}",
        NULL, NULL);
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_HIT)->item), "direct");
    assert_int_equal(count_hits(played), 1);
    assert_near(row_position(last_row(played, "direct")).y, 0.05, 0.002);
    assert_true(row_position(last_row(played, "skipping")).z < 2.5);
}

TEST(only_the_newest_spent_projectiles_are_kept)
{
    g_autoptr(Played) played = volley("'note': 'It never dies'", "items.maxSpent=2");
    assert_int_equal(count_hits(played), 4);
    assert_null(find_row(played, "shot0", tick_at(played, 3)));
    assert_non_null(find_row(played, "shot2", played->last_tick));
}

TEST(hits_of_one_moment_go_by_id_whatever_the_order_in_the_file)
{
    static const char *const ids[] = {"a", "b"};
    for (int first = 0; first < 2; first++) {
        g_autoptr(Played) played = play(
            formatted(
                "{'targets': [{'id': '%sPost', 'radius': 1, 'position': [0, 0, 9], 'health': 1},"
                "{'id': '%sPost', 'radius': 1, 'position': [0, 0, 9], 'health': 1}],"
                "'launches': [{'id': '%s', 'kind': 'arrow', 'velocity': [0, 0, 40]},"
                "{'id': '%s', 'kind': 'arrow', 'velocity': [0, 0, 40]}]}",
                ids[first], ids[!first], ids[first], ids[!first]),
            NULL, STRAIGHT);
        assert_ptr_equal(only_event_of(played, VR_EVENT_HIT, "a"),
                         nth_event(played, VR_EVENT_HIT, 0));
        assert_ptr_equal(only_event_of(played, VR_EVENT_HIT, "aPost"),
                         nth_event(played, VR_EVENT_HIT, 0));
        assert_int_equal(count_hits(played), 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_hits_a_thin_board_once_wherever_in_the_tick_it_arrives),
        cmocka_unit_test(a_fast_target_is_hit_only_if_it_is_there_at_that_moment),
        cmocka_unit_test(the_nearer_of_two_things_in_one_tick_is_the_one_struck),
        cmocka_unit_test(errors_are_measured_in_the_plane_of_the_target),
        cmocka_unit_test(a_shot_that_falls_short_has_the_figures_of_its_parabola),
        cmocka_unit_test(the_intended_target_is_the_one_nearest_to_the_flight),
        cmocka_unit_test(a_target_dies_when_its_health_is_used_up_and_later_shots_are_unscored),
        cmocka_unit_test(a_target_exists_only_from_its_spawn_to_its_despawn),
        cmocka_unit_test(a_path_holds_its_ends_unless_it_loops),
        cmocka_unit_test(a_prop_hits_only_with_its_first_contact),
        cmocka_unit_test(only_the_newest_spent_projectiles_are_kept),
        cmocka_unit_test(hits_of_one_moment_go_by_id_whatever_the_order_in_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
