/* Every estimator on synthetic motions whose right answer is known. */
#include "core/player/release.h"
#include "core/synth/keyframes.h"
#include "sim/formats/track/read.h"
#include "tests/math/draw.h"
#include "tests/support/check.h"

#include <string.h>

static VrParams params_of(int estimator)
{
    VrParams params = vr_default_params();
    params.throw_estimator = estimator;
    return params;
}

/* What a steady velocity is multiplied by. Meta's older rule adds two terms that each equal it. */
static double steady_gain(int estimator)
{
    switch (estimator) {
    case VR_ESTIMATOR_STEAMVR_SHORT:
    case VR_ESTIMATOR_STEAMVR_ADVANCED:
    case VR_ESTIMATOR_STEAMVR_HAND:
        return 1.1;
    case VR_ESTIMATOR_XRI:
        return 1.5;
    case VR_ESTIMATOR_META_STANDARD:
        return 2;
    default:
        return 1;
    }
}

static VrHold hold_of(size_t pickup, size_t release)
{
    return (VrHold){VR_RIGHT, POSE_IDENTITY, pickup, pickup, release};
}

static VrReleaseEstimate estimate(int estimator, const VrTrack *track, VrHold hold)
{
    VrParams params = params_of(estimator);
    return vr_estimate_release(&params, track, &hold);
}

/* Two seconds forward at a steady speed, turning about the vertical. */
static VrKeyframes steady_keys(double rate, double speed, double spin)
{
    VrKeyframes keys = vr_keyframes(rate);
    for (int key = 0; key <= 4; key++) {
        Pose pose = {{0.3, 1.4, speed * key / 2}, quat_from_yaw(spin * key / 2)};
        vr_key_pose(&keys, VR_RIGHT, key / 2.0, pose, VR_LINEAR);
    }
    return keys;
}

static VrTrack *steady_track(double rate, double speed, double spin)
{
    VrKeyframes keys = steady_keys(rate, speed, spin);
    return vr_keyframes_finish(&keys);
}

static VrTrack *shaky_track(void)
{
    VrKeyframes keys = steady_keys(90, 3, 2);
    keys.jitter = 0.3;
    keys.tremor = 0.002;
    keys.tremor_degrees = 0.5;
    return vr_keyframes_finish(&keys);
}

static void assert_same(VrReleaseEstimate actual, VrReleaseEstimate expected)
{
    assert_vec3_near(actual.velocity.linear, expected.velocity.linear, 1e-10);
    assert_vec3_near(actual.velocity.angular, expected.velocity.angular, 1e-10);
    assert_true(actual.tracking_lost == expected.tracking_lost);
}

static void assert_all_give_speed(const VrTrack *track, VrHold hold, double speed, bool lost)
{
    for (int estimator = 0; estimator < VR_ESTIMATOR_COUNT; estimator++) {
        Velocity expected = {{0, 0, speed * steady_gain(estimator)}, VEC3_ZERO};
        assert_same(estimate(estimator, track, hold),
                    (VrReleaseEstimate){.velocity = expected, .tracking_lost = lost});
    }
}

TEST(a_steady_hand_gives_its_speed_at_any_rate)
{
    const double rates[] = {60, 72, 90, 120, 144, 500};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        VrKeyframes keys = steady_keys(rates[i], 5, 0);
        keys.jitter = 0.2;
        g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
        assert_all_give_speed(track, hold_of(5, 100), 5, false);
    }
}

TEST(a_turning_wrist_gives_its_spin_and_throws_a_long_item)
{
    const bool has_lever_arm[VR_ESTIMATOR_COUNT] = {
        [VR_ESTIMATOR_INSTANT] = true,       [VR_ESTIMATOR_STEAMVR_SHORT] = true,
        [VR_ESTIMATOR_XRI] = true,           [VR_ESTIMATOR_GODOT_XR_TOOLS] = true,
        [VR_ESTIMATOR_META_STANDARD] = true, [VR_ESTIMATOR_META_RANSAC] = true};
    g_autoptr(VrTrack) track = steady_track(500, 0, 4);
    VrHold hold = hold_of(5, 100);
    hold.grip.position.z = 0.5;
    for (int estimator = 0; estimator < VR_ESTIMATOR_COUNT; estimator++) {
        Velocity found = estimate(estimator, track, hold).velocity;
        double gain = estimator == VR_ESTIMATOR_META_STANDARD ? 1 : steady_gain(estimator);
        Vec3 tangent =
            vec3_scale((Vec3){cos(0.8), 0, -sin(0.8)}, has_lever_arm[estimator] * 2 * gain);
        assert_near(vec3_length(found.linear), vec3_length(tangent), 0.005);
        assert_vec3_near(found.linear, tangent, 0.3);
        assert_vec3_near(found.angular, (Vec3){0, 4, 0}, 1e-9);
    }
}

TEST(the_sign_of_a_quaternion_changes_nothing)
{
    g_autoptr(VrTrack) track = shaky_track();
    g_autoptr(VrTrack) flipped = shaky_track();
    for (size_t sample = 0; sample < flipped->count; sample += 2) {
        Quat *rotation = &flipped->devices[VR_RIGHT].poses[sample].rotation;
        *rotation = (Quat){-rotation->x, -rotation->y, -rotation->z, -rotation->w};
    }
    for (int estimator = 0; estimator < VR_ESTIMATOR_COUNT; estimator++) {
        assert_same(estimate(estimator, flipped, hold_of(5, 100)),
                    estimate(estimator, track, hold_of(5, 100)));
    }
}

TEST(repeated_rows_change_nothing)
{
    g_autoptr(VrTrack) track = shaky_track();
    g_autoptr(VrTrack) doubled = vr_track_new(2 * track->count);
    vr_track_add_device(doubled, VR_RIGHT);
    for (size_t sample = 0; sample < doubled->count; sample++) {
        doubled->times[sample] = track->times[sample / 2];
        doubled->devices[VR_RIGHT].poses[sample] = track->devices[VR_RIGHT].poses[sample / 2];
    }
    for (int estimator = 0; estimator < VR_ESTIMATOR_COUNT; estimator++) {
        for (size_t release = 3; release < 100; release++) {
            assert_same(estimate(estimator, doubled, hold_of(3, release)),
                        estimate(estimator, track, hold_of(1, release / 2)));
        }
    }
}

TEST(no_velocity_spans_a_gap)
{
    g_autoptr(VrTrack) track = steady_track(90, 2, 0);
    memset(&track->devices[VR_RIGHT].flags[100], VR_LOST_FLAG, 5);
    vr_track_finish(track);
    for (size_t release = 95; release < 150; release++) {
        assert_all_give_speed(track, hold_of(5, release), 2, release >= 100 && release <= 105);
    }
    assert_all_give_speed(track, hold_of(101, 103), 0, true);
}

TEST(a_jump_is_a_gap)
{
    g_autoptr(VrTrack) track = steady_track(90, 2, 0);
    for (size_t sample = 100; sample < track->count; sample++) {
        track->devices[VR_RIGHT].poses[sample].position.y = 0;
    }
    for (size_t release = 95; release < 150; release++) {
        assert_all_give_speed(track, hold_of(5, release), 2, release == 100);
    }
}

TEST(a_parked_hand_is_lost_until_it_is_back)
{
    g_autoptr(VrTrack) track = steady_track(90, 2, 0);
    for (size_t sample = 100; sample < 110; sample++) {
        track->devices[VR_RIGHT].poses[sample].position = (Vec3){-2, 0.05, 0};
    }
    for (size_t release = 95; release < 150; release++) {
        assert_all_give_speed(track, hold_of(5, release), 2, release >= 100 && release <= 110);
    }
}

TEST(a_hand_that_is_found_at_rest_drops_the_item)
{
    VrKeyframes keys = vr_keyframes(100);
    vr_key_move(&keys, VR_RIGHT, 0, VEC3_ZERO, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 1, (Vec3){0, 0, 5}, VR_LINEAR);
    vr_key_lose(&keys, VR_RIGHT, 0.8, 1.1);
    keys.duration = 2;
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    assert_all_give_speed(track, hold_of(5, 112), 0, false);
}

TEST(a_track_of_one_sample_throws_nothing)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_RIGHT, 0, VEC3_UP, VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    assert_all_give_speed(track, hold_of(0, 0), 0, false);
}

TEST(velocity_columns_are_used_as_far_as_they_go)
{
    g_autoptr(VrTrack) track = steady_track(90, 2, 1);
    vr_track_add_velocities(track, VR_RIGHT);
    track->devices[VR_RIGHT].velocities[50] = (Velocity){{7, 0, 0}, {0, 0, 9}};
    assert_same(estimate(VR_ESTIMATOR_INSTANT, track, hold_of(5, 50)),
                (VrReleaseEstimate){.velocity = {{7, 0, 0}, {0, 1, 0}}});
    track->devices[VR_RIGHT].has_angular_velocity = true;
    assert_same(estimate(VR_ESTIMATOR_INSTANT, track, hold_of(5, 50)),
                (VrReleaseEstimate){.velocity = {{7, 0, 0}, {0, 0, 9}}});
}

TEST(godot_counts_the_jump_to_the_grip_as_motion)
{
    g_autoptr(VrTrack) track = steady_track(100, 0, 0);
    VrHold hold = hold_of(50, 55);
    hold.grip.position.z = 0.1;
    assert_vec3_near(estimate(VR_ESTIMATOR_GODOT_XR_TOOLS, track, hold).velocity.linear,
                     (Vec3){0, 0, 0.1 / 0.05}, 1e-12);
    hold.release++;
    assert_vec3_near(estimate(VR_ESTIMATOR_GODOT_XR_TOOLS, track, hold).velocity.linear, VEC3_ZERO,
                     0);
}

TEST(the_running_average_rises_as_the_geometric_series)
{
    g_autoptr(VrTrack) track = steady_track(1000, 5, 0);
    VrParams params = params_of(VR_ESTIMATOR_VR_EXPANSION);
    params.expansion_mode = VR_EXPANSION_RUNNING_AVERAGE;
    for (size_t release = 0; release < 2000; release += 37) {
        VrHold hold = hold_of(0, release);
        assert_near(vr_estimate_release(&params, track, &hold).velocity.linear.z,
                    5 * (1 - pow(29.0 / 30, (double)release)), 1e-8);
    }
}

/* A filtered velocity that has nearly died away is not 0, so its frames still dilute the trend. */
TEST(metas_filter_remembers_motion_from_before_a_long_standstill)
{
    VrKeyframes keys = vr_keyframes(100);
    vr_key_move(&keys, VR_RIGHT, 0, VEC3_ZERO, VR_LINEAR);
    vr_key_rest(&keys, VR_RIGHT, 1, 10, VEC3_FORWARD);
    vr_key_move(&keys, VR_RIGHT, 11, (Vec3){0, 0, 6}, VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    double kept = 1 - 1 / (1 + 60 / (2 * VR_PI));
    double instant = 5 * (1 - kept * kept);
    double trend = (5 * (1 - kept) + instant) / 2;
    assert_near(estimate(VR_ESTIMATOR_META_STANDARD, track, hold_of(0, 1003)).velocity.linear.z,
                instant + trend, 1e-9);
    assert_near(estimate(VR_ESTIMATOR_META_STANDARD, track, hold_of(500, 1003)).velocity.linear.z,
                instant, 1e-9);
}

static VrTrack *hostile_track(VrRandom *random)
{
    const double steps[] = {0, 1e-300, 5e-4, 0.011, 0.011, 0.011, 0.011, 100};
    VrTrack *track = vr_track_new(1 + draw_below(random, 60));
    vr_track_add_device(track, VR_RIGHT);
    VrDeviceTrack *hand = &track->devices[VR_RIGHT];
    for (size_t sample = 0; sample < track->count; sample++) {
        track->times[sample] =
            sample > 0 ? track->times[sample - 1] + steps[draw_below(random, 8)] : 0;
        hand->poses[sample].position = draw_vector(random, draw_below(random, 3) * 0.01);
        hand->poses[sample].rotation = draw_rotation(random);
        hand->flags[sample] = draw_below(random, 30) == 0 ? VR_LOST_FLAG : 0;
    }
    vr_track_finish(track);
    return track;
}

static VrParams extreme_params(VrRandom *random)
{
    VrParams params = vr_default_params();
    for (const VrParamInfo *info = vr_param_table; info < vr_param_table + vr_param_count; info++) {
        const double values[] = {info->min, info->max, info->default_value};
        if (g_str_has_prefix(info->key, "throw.")) {
            assert_true(vr_set_param(&params, info, values[draw_below(random, 3)]));
        }
    }
    return params;
}

TEST(no_track_or_setting_gives_a_result_that_is_not_finite)
{
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int trial = 0; trial < 6000; trial++) {
        g_autoptr(VrTrack) track = hostile_track(&random);
        VrParams params = extreme_params(&random);
        params.throw_estimator = trial % VR_ESTIMATOR_COUNT;
        int release = draw_below(&random, (int)track->count);
        VrHold hold = hold_of(draw_below(&random, release + 1), release);
        Velocity found = vr_estimate_release(&params, track, &hold).velocity;
        assert_true(isfinite(vec3_length(found.linear) + vec3_length(found.angular)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_hand_gives_its_speed_at_any_rate),
        cmocka_unit_test(a_turning_wrist_gives_its_spin_and_throws_a_long_item),
        cmocka_unit_test(the_sign_of_a_quaternion_changes_nothing),
        cmocka_unit_test(repeated_rows_change_nothing),
        cmocka_unit_test(no_velocity_spans_a_gap),
        cmocka_unit_test(a_jump_is_a_gap),
        cmocka_unit_test(a_parked_hand_is_lost_until_it_is_back),
        cmocka_unit_test(a_hand_that_is_found_at_rest_drops_the_item),
        cmocka_unit_test(a_track_of_one_sample_throws_nothing),
        cmocka_unit_test(velocity_columns_are_used_as_far_as_they_go),
        cmocka_unit_test(godot_counts_the_jump_to_the_grip_as_motion),
        cmocka_unit_test(the_running_average_rises_as_the_geometric_series),
        cmocka_unit_test(metas_filter_remembers_motion_from_before_a_long_standstill),
        cmocka_unit_test(no_track_or_setting_gives_a_result_that_is_not_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
