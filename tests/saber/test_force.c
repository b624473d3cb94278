/* The force push and the force grab. */
#include "tests/saber/duel.h"

#define WEIGHTLESS "force.enabled=true physics.gravity=0"

static const double masses[] = {0.5, 4, 10, 20, 80};

/* A row of small cubes across the way, `distance` ahead of the hand, and one behind it. */
static Played *play_cubes(VrKeyframes *keys, double distance, const char *settings)
{
    const char *items = "{'id': 'behind', 'kind': 'prop', 'position': [0, 1.5, -1]}";
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        items = formatted("%s, {'id': 'cube%zu', 'kind': 'prop', 'shape': 'box', 'size': [0.1, 0.1,"
                          " 0.1], 'mass': %g, 'position': [%g, 1.5, %g]}",
                          items, i, masses[i], 0.3 * (double)i - 0.6, distance);
    }
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    return play(formatted("{'items': [%s], 'duration': 15}", items), track, settings);
}

static const VrRow *cube_at(const Played *played, size_t index, double time)
{
    return row_at(played, formatted("cube%zu", index), time);
}

/* The hand points up, which must not matter. */
static VrKeyframes push_keys(double travel)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_pose(&keys, VR_RIGHT, 1, (Pose){hilt, upright()}, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 1.2, (Vec3){0, 1.5, travel}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 1, 1.2);
    return keys;
}

TEST(light_bodies_leave_at_one_speed_and_heavy_ones_with_one_impulse)
{
    VrKeyframes keys = push_keys(0.3);
    g_autoptr(Played) played =
        play_cubes(&keys, 2, WEIGHTLESS " force.pushBase=4 force.pushMax=40");
    const double speeds[] = {4, 4, 4, 2, 0.5};
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        assert_string_equal(cube_at(played, i, 1)->state, "asleep");
        assert_vec3_near(row_velocity(cube_at(played, i, 1.3)), (Vec3){0, 0, speeds[i]}, 1e-9);
    }
    assert_int_equal(only_event(played, VR_EVENT_PUSH)->thing_count, G_N_ELEMENTS(masses));
    assert_int_equal(played->attempts.count, 0);
}

TEST(a_push_has_the_players_size_and_takes_no_aim_from_the_rig)
{
    VrKeyframes keys = push_keys(-0.3);
    vr_key_rig(&keys, 0, (VrRig){{9, -3, 0}, 0, 3}, VR_SUDDEN);
    vr_key_rig(&keys, 1.1, (VrRig){{0, -3, 0}, 180, 3}, VR_SUDDEN);
    g_autoptr(Played) played = play_cubes(&keys, 12, WEIGHTLESS);
    assert_vec3_near(row_velocity(cube_at(played, 0, 1.3)), (Vec3){0, 0, 18}, 1e-9);
}

TEST(there_is_no_push_unless_it_is_enabled_aimed_and_the_hand_is_free)
{
    const struct {
        double travel, distance;
        const char *settings;
    } cases[] = {{0.3, 2, "physics.gravity=0"}, {0, 2, WEIGHTLESS}, {0.3, 0.1, WEIGHTLESS}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        VrKeyframes keys = push_keys(cases[i].travel);
        g_autoptr(Played) played = play_cubes(&keys, cases[i].distance, cases[i].settings);
        assert_int_equal(count_events(played, VR_EVENT_PUSH), 0);
    }
}

static VrKeyframes grab_keys(Pose goal, double arrival, double release)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_pose(&keys, VR_RIGHT, 1, (Pose){hilt, QUAT_IDENTITY}, VR_LINEAR);
    vr_key_pose(&keys, VR_RIGHT, arrival, goal, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_GRIP, 0, release);
    keys.duration = 15;
    return keys;
}

TEST(grabbed_bodies_keep_their_arrangement_against_gravity)
{
    Pose goal = {{1, 2.5, 0}, quat_from_euler_degrees((Vec3){-30, 0, 20})};
    VrKeyframes keys = grab_keys(goal, 3, 14);
    g_autoptr(Played) played = play_cubes(&keys, 2, "force.enabled=true");
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        const VrRow *cube = cube_at(played, i, 13.9);
        assert_vec3_near(row_position(cube), pose_point(goal, (Vec3){0.3 * (double)i - 0.6, 0, 2}),
                         1e-4);
        assert_quat_near(row_rotation(cube), goal.rotation, 1e-4);
        assert_near(row_velocity(cube_at(played, i, 15)).y, -9.81, 0.2);
    }
    assert_true(row_position(row_at(played, "behind", 2)).y < 0);
    assert_int_equal(only_event(played, VR_EVENT_FORCE_RELEASE)->thing_count, G_N_ELEMENTS(masses));
}

TEST(heavy_bodies_lag_and_all_keep_their_speed_when_let_go)
{
    VrKeyframes keys = grab_keys((Pose){{0, 15.5, 0}, QUAT_IDENTITY}, 15, 12);
    g_autoptr(Played) played = play_cubes(&keys, 2, WEIGHTLESS);
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        /* Behind a goal at 1 m/s, the lag in metres is the time constant in seconds. */
        double lag = 11.5 - row_position(cube_at(played, i, 11)).y;
        assert_near(lag, (1 + masses[i] / 10) / 12, 1.0 / 90);
        assert_near(row_velocity(cube_at(played, i, 14)).y, 1, 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_bodies_leave_at_one_speed_and_heavy_ones_with_one_impulse),
        cmocka_unit_test(a_push_has_the_players_size_and_takes_no_aim_from_the_rig),
        cmocka_unit_test(there_is_no_push_unless_it_is_enabled_aimed_and_the_hand_is_free),
        cmocka_unit_test(grabbed_bodies_keep_their_arrangement_against_gravity),
        cmocka_unit_test(heavy_bodies_lag_and_all_keep_their_speed_when_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
