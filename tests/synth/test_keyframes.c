#include "core/synth/keyframes.h"
#include "sim/formats/track/read.h"
#include "tests/support/check.h"

static Pose right_hand(const VrTrack *track, size_t sample)
{
    return track->devices[VR_RIGHT].poses[sample];
}

TEST(easings_follow_their_formulas_and_the_ends_hold)
{
    const double at_a_quarter[] = {[VR_LINEAR] = 0.25, [VR_SMOOTH] = 53.0 / 512, [VR_SUDDEN] = 0};
    for (VrEasing easing = VR_LINEAR; easing <= VR_SUDDEN; easing++) {
        VrKeyframes keys = vr_keyframes(4);
        vr_key_pose(&keys, VR_RIGHT, 2, (Pose){{0, 0, 1}, quat_from_yaw(1)}, easing);
        vr_key_pose(&keys, VR_RIGHT, 1, POSE_IDENTITY, VR_LINEAR);
        vr_key_rig(&keys, 1, (VrRig){.scale = 1}, VR_LINEAR);
        vr_key_rig(&keys, 2, (VrRig){{1, 0, 0}, 400, 3}, easing);
        keys.duration = 3;
        g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
        double share = at_a_quarter[easing];

        assert_int_equal(track->count, 13);
        assert_false(vr_track_has(track, VR_LEFT));
        assert_near(right_hand(track, 2).position.z, 0, 0);
        assert_near(right_hand(track, 5).position.z, share, 1e-12);
        assert_quat_near(right_hand(track, 5).rotation, quat_from_yaw(share), 1e-12);
        assert_near(track->rigs[5].yaw_degrees, 400 * share, 1e-12);
        assert_near(track->rigs[5].scale, 1 + 2 * share, 1e-12);
        assert_near(right_hand(track, 8).position.z, 1, 0);
        assert_near(right_hand(track, 12).position.z, 1, 0);
    }
}

TEST(a_passed_key_has_its_velocity_on_both_sides)
{
    const Vec3 velocity = {1, -2, 6};
    VrKeyframes keys = vr_keyframes(1000);
    vr_key_move(&keys, VR_RIGHT, 0, VEC3_ZERO, VR_SMOOTH);
    vr_key_pass(&keys, VR_RIGHT, 0.3, VEC3_FORWARD, velocity);
    vr_key_rest(&keys, VR_RIGHT, 0.7, 1, VEC3_UP);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);

    assert_vec3_near(right_hand(track, 300).position, VEC3_FORWARD, 1e-12);
    for (size_t sample = 300; sample <= 301; sample++) {
        Vec3 step =
            vec3_sub(right_hand(track, sample).position, right_hand(track, sample - 1).position);
        assert_vec3_near(vec3_scale(step, 1000), velocity, 1e-3);
    }
    assert_vec3_near(right_hand(track, 850).position, VEC3_UP, 0);
}

TEST(presses_and_losses_cover_their_start_but_not_their_end)
{
    VrKeyframes keys = vr_keyframes(10);
    vr_key_move(&keys, VR_RIGHT, 0, VEC3_ZERO, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 1, VEC3_FORWARD, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_GRIP, 0.1 + 0.2, 0.6);
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 0.75, INFINITY);
    vr_key_lose(&keys, VR_RIGHT, 0.5, 0.8);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);

    assert_int_equal(track->count, 11);
    for (size_t sample = 0; sample < track->count; sample++) {
        assert_int_equal(vr_track_is_down(track, VR_RIGHT, sample, VR_GRIP),
                         sample >= 3 && sample < 6);
        assert_int_equal(vr_track_is_down(track, VR_LEFT, sample, VR_TRIGGER), sample >= 8);
        assert_int_equal(vr_track_is_lost(track, VR_RIGHT, sample), sample >= 5 && sample < 8);
    }
    assert_near(right_hand(track, 7).position.z, 0.4, 1e-12);
}

static VrTrack *shaky_hand(uint64_t seed)
{
    VrKeyframes keys = vr_keyframes(90);
    keys.seed = seed;
    keys.jitter = 0.2;
    keys.tremor = 0.002;
    keys.tremor_degrees = 0.3;
    vr_key_rest(&keys, VR_RIGHT, 0, 60, VEC3_ZERO);
    return vr_keyframes_finish(&keys);
}

TEST(noise_has_the_size_asked_for)
{
    g_autoptr(VrTrack) track = shaky_hand(1);
    double worst_lateness = 0;
    double squared_shift = 0;
    double squared_turn = 0;
    for (size_t sample = 0; sample < track->count; sample++) {
        worst_lateness = vr_max(worst_lateness, fabs(track->times[sample] * 90 - (double)sample));
        squared_shift += vec3_length_squared(right_hand(track, sample).position);
        squared_turn += vec3_length_squared(quat_log(right_hand(track, sample).rotation));
    }
    double axes = 3 * (double)track->count;
    assert_between(worst_lateness, 0.19, 0.2);
    assert_near(sqrt(squared_shift / axes), 0.002, 1e-4);
    assert_near(vr_degrees(sqrt(squared_turn / axes)), 0.3, 0.015);
}

TEST(noise_follows_the_seed)
{
    g_autoptr(VrTrack) first = shaky_hand(1);
    g_autoptr(VrTrack) again = shaky_hand(1);
    g_autoptr(VrTrack) other = shaky_hand(2);
    size_t size = first->count * sizeof(Pose);
    assert_memory_equal(first->devices[VR_RIGHT].poses, again->devices[VR_RIGHT].poses, size);
    assert_memory_not_equal(first->devices[VR_RIGHT].poses, other->devices[VR_RIGHT].poses, size);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easings_follow_their_formulas_and_the_ends_hold),
        cmocka_unit_test(a_passed_key_has_its_velocity_on_both_sides),
        cmocka_unit_test(presses_and_losses_cover_their_start_but_not_their_end),
        cmocka_unit_test(noise_has_the_size_asked_for),
        cmocka_unit_test(noise_follows_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
