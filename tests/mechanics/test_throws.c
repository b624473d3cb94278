/* From the hand's motion to the velocity of what it lets go. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

static const Vec3 shoulder_high = {0, 1.5, 0};
static const Vec3 ahead_at_5 = {0, 0, 5};

static Played *throw_ball(const VrTrack *track, const char *ball_keys, const char *rig_keys,
                          const char *settings)
{
    return play(formatted("{'duration': 1.5, 'rig': {%s}, 'items': [{'id': 'ball', 'kind': 'prop', "
                          "'heldBy': 'right'%s%s}]}",
                          rig_keys, *ball_keys ? ", " : "", ball_keys),
                track, settings);
}

static VrEvent release_of(const VrTrack *track, const char *ball_keys, const char *rig_keys,
                          const char *settings)
{
    g_autoptr(Played) played = throw_ball(track, ball_keys, rig_keys, settings);
    return *only_event(played, VR_EVENT_RELEASE);
}

static VrEvent plain_release(const VrTrack *track)
{
    return release_of(track, "", "", NULL);
}

static double range_of(const VrTrack *track, const char *settings)
{
    g_autoptr(Played) played =
        play("{'world': [{'id': 'ground', 'shape': 'plane', 'position': [0, -0.05, 0]}],"
             " 'items': [{'id': 'ball', 'kind': 'prop', 'heldBy': 'right'}]}",
             track, settings);
    assert_vec3_near(only_attempt(played)->release_velocity, ahead_at_5, 1e-9);
    return only_attempt(played)->range;
}

TEST(the_rate_of_the_recording_does_not_matter)
{
    const double rates[] = {60, 72, 90, 120, 144};
    for (size_t index = 0; index < 2 * VR_COUNT_OF(rates); index++) {
        VrKeyframes keys = steady_throw_keys(rates[index / 2], shoulder_high, ahead_at_5);
        keys.jitter = index % 2 ? 0.3 : 0;
        g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
        assert_near(range_of(track, NULL), 2.77, 0.05);
    }
}

TEST(with_exact_flight_the_rate_of_physics_does_not_matter)
{
    g_autoptr(VrTrack) track = steady_throw(shoulder_high, ahead_at_5);
    for (int rate = 61; rate < 400; rate += 37) {
        assert_near(range_of(track, formatted("physics.flight=exact physics.rate=%d", rate)),
                    5 * sqrt(2 * 1.5 / 9.81), 1e-3);
    }
}

TEST(the_rig_turns_and_scales_a_throw)
{
    g_autoptr(VrTrack) fast = steady_throw(shoulder_high, ahead_at_5);
    assert_vec3_near(release_of(fast, "", "'yaw': 90", NULL).velocity, (Vec3){5, 0, 0}, 1e-9);
    assert_vec3_near(release_of(fast, "", "'yaw': 180", NULL).velocity, (Vec3){0, 0, -5}, 1e-9);

    g_autoptr(VrTrack) slow = steady_throw((Vec3){0, 1.5, 1}, (Vec3){0, 0, 2});
    VrEvent giant = release_of(slow, "", "'scale': 4, 'yaw': 90, 'position': [10, 20, 30]", NULL);
    assert_vec3_near(giant.velocity, (Vec3){8, 0, 0}, 1e-9);
    assert_vec3_near(giant.position, (Vec3){14, 26, 30}, 1e-9);

    VrEvent dwarf = release_of(slow, "", "'scale': 0.25", NULL);
    assert_vec3_near(dwarf.velocity, (Vec3){0, 0, 0.5}, 1e-9);
    assert_int_equal(dwarf.attempt, 1);
}

TEST(the_motion_of_the_rig_is_not_hand_speed)
{
    VrKeyframes keys = steady_throw_keys(90, shoulder_high, ahead_at_5);
    vr_key_rig(&keys, 0, (VrRig){.scale = 1}, VR_LINEAR);
    vr_key_rig(&keys, RELEASE_TIME, (VrRig){{30, 0, 0}, 90, 1}, VR_SUDDEN);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    VrEvent release = plain_release(track);
    assert_vec3_near(release.velocity, (Vec3){5, 0, 0}, 1e-9);
    assert_vec3_near(release.position, (Vec3){30, 1.5, 0}, 1e-9);
}

static VrTrack *turning_throw(Vec3 velocity, Vec3 spin)
{
    VrKeyframes keys = steady_throw_keys(90, shoulder_high, velocity);
    key_steady_turn(&keys, VR_RIGHT, QUAT_IDENTITY, spin);
    return vr_keyframes_finish(&keys);
}

TEST(a_flick_of_the_wrist_throws_a_long_thing)
{
    g_autoptr(VrTrack) track = turning_throw(VEC3_ZERO, (Vec3){0, 4, 0});
    VrEvent thrown = release_of(track, "'gripOffset': [0, 0, 0.5]", "", NULL);
    assert_vec3_near(thrown.velocity, (Vec3){2, 0, 0}, 0.04);
    assert_vec3_near(thrown.position, (Vec3){0, 1.5, 0.5}, 1e-9);
    assert_int_equal(thrown.attempt, 1);

    VrEvent dropped = release_of(track, "'gripOffset': [0, 0, 0.5]", "", "throw.leverArm=false");
    assert_vec3_near(dropped.velocity, VEC3_ZERO, 1e-9);
    assert_int_equal(dropped.attempt, 0);
}

TEST(every_factor_of_the_formula_applies)
{
    g_autoptr(VrTrack) track = turning_throw(ahead_at_5, (Vec3){2, 0, 0});
    VrEvent release =
        release_of(track, "'mass': 4", "",
                   "throw.forceMultiplier=1.5 prop.throwScale=3 throw.massExponent=-0.5");
    assert_vec3_near(release.velocity, (Vec3){0, 0, 1.5 * 3 * 0.5 * 5}, 1e-9);
    assert_vec3_near(release.spin, (Vec3){1.5 * 2, 0, 0}, 1e-9);
    assert_vec3_near(release_of(track, "", "", "prop.mass=2 throw.massExponent=1").velocity,
                     (Vec3){0, 0, 10}, 1e-9);
}

TEST(the_multiplier_ramps_up_between_two_hand_speeds)
{
    const double speeds[][2] = {{1.5, 1.5}, {2, 2}, {3, 4.5}, {4, 8}, {6, 18}, {8, 24}};
    for (size_t index = 0; index < VR_COUNT_OF(speeds); index++) {
        g_autoptr(VrTrack) track = steady_throw(shoulder_high, (Vec3){0, 0, speeds[index][0]});
        VrEvent release =
            release_of(track, "", "", "throw.forceMultiplier=3 throw.rampStart=2 throw.rampEnd=6");
        assert_near(release.velocity.z, speeds[index][1], 1e-9);
    }
}

TEST(a_slow_release_keeps_its_velocity_but_is_no_attempt)
{
    g_autoptr(VrTrack) track = steady_throw(shoulder_high, (Vec3){0, 0, 0.9});
    g_autoptr(Played) played = throw_ball(track, "", "", NULL);
    assert_near(only_event(played, VR_EVENT_RELEASE)->velocity.z, 0.9, 1e-9);
    assert_int_equal(played->attempts.count, 0);
    assert_near(measured(played, VR_MEASURE_DROPS), 1, 0);
    assert_int_equal(release_of(track, "", "", "throw.forceMultiplier=2").attempt, 0);
    assert_int_equal(release_of(track, "", "", "throw.minSpeed=0.8").attempt, 1);
    assert_int_equal(release_of(track, "'counts': false", "", "throw.minSpeed=0.8").attempt, 0);
}

TEST(aiming_by_head_takes_only_the_speed_from_the_hand)
{
    VrKeyframes keys = steady_throw_keys(90, shoulder_high, (Vec3){3, 4, 0});
    vr_key_pose(&keys, VR_HEAD, 0, (Pose){{0, 1.7, 0}, quat_from_euler_degrees((Vec3){30, 60, 90})},
                VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    assert_vec3_near(release_of(track, "", "", "throw.aim=head").velocity,
                     vec3_scale((Vec3){0.75, -0.5, sqrt(3) / 4}, 5), 1e-9);
}

TEST(a_repeated_sample_changes_nothing)
{
    g_autoptr(VrTrack) track = steady_throw(shoulder_high, ahead_at_5);
    size_t before_release = vr_track_sample_at(track, RELEASE_TIME) - 1;
    track->times[before_release - 1] = track->times[before_release];
    vr_track_finish(track);
    assert_vec3_near(plain_release(track).velocity, ahead_at_5, 1e-9);
}

TEST(a_release_in_a_repeat_of_the_last_held_sample_is_a_whole_throw)
{
    g_autoptr(VrTrack) track = steady_throw(shoulder_high, ahead_at_5);
    size_t release = vr_track_sample_at(track, RELEASE_TIME);
    track->times[release - 1] = track->times[release];
    vr_track_finish(track);
    assert_vec3_near(plain_release(track).velocity, ahead_at_5, 1e-9);
}

TEST(no_speed_is_computed_across_lost_tracking)
{
    for (int samples_back = -3; samples_back <= 2; samples_back++) {
        double found = RELEASE_TIME - samples_back / 90.0;
        VrKeyframes keys = steady_throw_keys(90, (Vec3){0.3, 1.4, 0.4}, (Vec3){0, 0, 2});
        vr_key_lose(&keys, VR_RIGHT, found - 5 / 90.0, found);
        g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
        g_autoptr(Played) played = throw_ball(track, "", "", NULL);

        assert_vec3_near(only_attempt(played)->release_velocity, (Vec3){0, 0, 2}, 1e-9);
        if (samples_back != 0) {
            assert_int_equal(only_attempt(played)->tracking_lost, samples_back < 0);
        }
        assert_string_equal(nth_event(played, VR_EVENT_TRACKING, 0)->word, "lost");
        assert_near(nth_event(played, VR_EVENT_TRACKING, 1)->time, found, 1e-9);
        assert_near(measured(played, VR_MEASURE_TRACKING_GAPS), 1, 0);
    }
}

TEST(a_jump_at_the_release_is_lost_tracking_too)
{
    g_autoptr(VrTrack) track = steady_throw(shoulder_high, ahead_at_5);
    for (size_t sample = vr_track_sample_at(track, RELEASE_TIME); sample < track->count; sample++) {
        track->devices[VR_RIGHT].poses[sample].position = VEC3_ZERO;
    }
    VrEvent release = plain_release(track);
    assert_vec3_near(release.velocity, ahead_at_5, 1e-9);
    assert_vec3_near(release.position, shoulder_high, 0.06);
    assert_true(release.flag);
}

TEST(the_sign_of_a_quaternion_does_not_matter)
{
    g_autoptr(VrTrack) track = turning_throw(ahead_at_5, VEC3_UP);
    g_autoptr(Played) untouched = throw_ball(track, "", "", NULL);
    for (size_t sample = 1; sample < track->count; sample += 2) {
        Quat *rotation = &track->devices[VR_RIGHT].poses[sample].rotation;
        *rotation = (Quat){-rotation->x, -rotation->y, -rotation->z, -rotation->w};
    }
    g_autoptr(Played) negated = throw_ball(track, "", "", NULL);
    assert_vec3_near(only_event(negated, VR_EVENT_RELEASE)->spin, VEC3_UP, 1e-9);
    for (int64_t tick = 0; tick <= negated->last_tick; tick++) {
        assert_quat_near(row_rotation(row_at_tick(negated, "ball", tick)),
                         row_rotation(row_at_tick(untouched, "ball", tick)), 1e-9);
    }
}

TEST(spin_decays_in_flight_by_the_angular_drag)
{
    g_autoptr(VrTrack) track = turning_throw(ahead_at_5, (Vec3){10, 0, 0});
    g_autoptr(Played) played = throw_ball(track, "", "", "prop.angularDrag=2");
    assert_vec3_near(row_spin(row_at(played, "ball", RELEASE_TIME + 1)),
                     (Vec3){10 * vr_pow(1 - 2.0 / 90, 90), 0, 0}, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rate_of_the_recording_does_not_matter),
        cmocka_unit_test(with_exact_flight_the_rate_of_physics_does_not_matter),
        cmocka_unit_test(the_rig_turns_and_scales_a_throw),
        cmocka_unit_test(the_motion_of_the_rig_is_not_hand_speed),
        cmocka_unit_test(a_flick_of_the_wrist_throws_a_long_thing),
        cmocka_unit_test(every_factor_of_the_formula_applies),
        cmocka_unit_test(the_multiplier_ramps_up_between_two_hand_speeds),
        cmocka_unit_test(a_slow_release_keeps_its_velocity_but_is_no_attempt),
        cmocka_unit_test(aiming_by_head_takes_only_the_speed_from_the_hand),
        cmocka_unit_test(a_repeated_sample_changes_nothing),
        cmocka_unit_test(a_release_in_a_repeat_of_the_last_held_sample_is_a_whole_throw),
        cmocka_unit_test(no_speed_is_computed_across_lost_tracking),
        cmocka_unit_test(a_jump_at_the_release_is_lost_tracking_too),
        cmocka_unit_test(the_sign_of_a_quaternion_does_not_matter),
        cmocka_unit_test(spin_decays_in_flight_by_the_angular_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
