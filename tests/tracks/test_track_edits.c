/* Cutting and resampling a track, and setting, moving and inferring its releases. */
#include "core/math/random.h"
#include "core/synth/keyframes.h"
#include "sim/formats/track/edit.h"
#include "sim/formats/track/infer.h"
#include "sim/formats/track/join.h"
#include "tests/tracks/reading.h"

/* A sample each tenth of a second, moving at 1 m/s. */
static VrTrack *track_with_trigger(const char *states)
{
    const char *text = "time,right_x,right_y,right_z,right_trigger\n";
    for (int sample = 0; states[sample]; sample++) {
        text = formatted("%s%g,0,1,%g,%c\n", text, sample / 10.0, sample / 10.0, states[sample]);
    }
    return read_text(text, NULL);
}

TEST(a_cut_includes_both_ends)
{
    g_autoptr(VrTrack) track = track_with_trigger("0110100");
    g_autoptr(VrTrack) cut = track_cut(track, 0.1 + 0.2, 0.5, NULL);
    assert_string_equal(trigger_of(cut, VR_RIGHT), "010");
    assert_near(cut->time_origin, 0.3, 0);
    assert_near(vr_track_duration(cut), 0.2, 1e-12);
    assert_null(track_cut(track, 0.61, INFINITY, NULL));
    assert_null(track_cut(track, 0.11, 0.19, NULL));
    assert_null(track_cut(track, -2, -1, NULL));
}

TEST(a_given_release_replaces_the_trigger)
{
    g_autoptr(VrTrack) track = track_with_trigger("0100110");
    g_autoptr(VrTrack) released = track_with_release(track, VR_NO_HAND, 0.25, NULL);
    assert_string_equal(trigger_of(released, VR_RIGHT), "1110000");
    assert_null(track_with_release(track, VR_RIGHT, 0.7, NULL));
    assert_null(track_with_release(track, VR_LEFT, 0.3, NULL));
}

TEST(moved_releases_never_merge_or_vanish)
{
    static const char *const expected[] = {"1000100100", "1100100100", "1110110110"};
    g_autoptr(VrTrack) track = track_with_trigger("1100100100");
    for (int index = 0; index < 3; index++) {
        g_autoptr(VrTrack) moved = track_with_releases_moved(track, VR_NO_HAND, index - 1);
        assert_string_equal(trigger_of(moved, VR_RIGHT), expected[index]);
    }
}

TEST(resampling_interpolates_poses_and_holds_buttons)
{
    g_autoptr(VrTrack) track = track_with_trigger("0110");
    track->devices[VR_RIGHT].flags[3] |= VR_LOST_FLAG;
    g_autoptr(VrTrack) even = track_resampled(track, 20, NULL);
    assert_string_equal(trigger_of(even, VR_RIGHT), "0011110");
    assert_string_equal(flags_of(even, VR_RIGHT, VR_LOST_FLAG), "0000011");
    assert_near(pose_of(even, VR_RIGHT, 3).position.z, 0.15, 1e-12);
    assert_null(track_resampled(track, 1e9, NULL));
}

/* The time of the next release after `*sample`, which moves there. */
static double next_release(const VrTrack *track, size_t *sample)
{
    const char *release = strstr(trigger_of(track, VR_RIGHT) + *sample, "10");
    assert_non_null(release);
    *sample = track->count - strlen(release) + 1;
    return track->times[*sample];
}

/* A smooth reach is fastest halfway. The way back is faster still, and must not count. */
TEST(an_inferred_release_is_where_the_swing_toward_the_target_is_fastest)
{
    static const double rates[] = {60, 72, 90, 120, 144};
    enum { THROWS = 40 };
    double sum = 0;
    double worst = 0;
    for (size_t index = 0; index < G_N_ELEMENTS(rates); index++) {
        VrRandom random = vr_random_stream(5, index, 0);
        VrKeyframes keys = vr_keyframes(rates[index]);
        keys.jitter = 0.2;
        keys.tremor = 0.001;
        double peaks[THROWS];
        vr_key_pose(&keys, VR_HEAD, 0, (Pose){{0, 1.7, 0}, quat_from_yaw(VR_PI / 2)}, VR_SUDDEN);
        for (int count = 0; count < THROWS; count++) {
            double swing = vr_random_uniform(&random, 0.2, 0.4);
            vr_key_rest(&keys, VR_RIGHT, 2 * count + 0.15, 2 * count + 1, (Vec3){-0.2, 1.5, 0});
            vr_key_rest(&keys, VR_RIGHT, 2 * count + 1 + swing, 2 * count + 2, (Vec3){0.5, 1.7, 0});
            peaks[count] = 2 * count + 1 + swing / 2;
        }
        g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
        Inference inference = inference_defaults();
        assert_int_equal(infer_throws(track, VR_RIGHT, &inference), THROWS);
        size_t sample = 0;
        for (int count = 0; count < THROWS; count++) {
            double error = fabs(next_release(track, &sample) - peaks[count]);
            sum += error;
            worst = vr_max(worst, error);
        }
    }
    double mean = sum / THROWS / (double)G_N_ELEMENTS(rates);
    print_message("synthetic reaches: mean error %.1f ms, worst %.1f ms\n", 1000 * mean,
                  1000 * worst);
    assert_between(mean, 0, 0.008);
    assert_between(worst, 0, 0.025);
}

TEST(the_shipped_throws_are_found_without_their_trigger)
{
    g_autoptr(VrTrack) logged = read_file(source_path("recordings/throws.csv"), NULL);
    g_autoptr(VrTrack) inferred = track_copy(logged);
    track_set_button(inferred, VR_RIGHT, VR_TRIGGER, 0, inferred->count, false);
    Inference inference = inference_defaults();
    assert_int_equal(infer_throws(inferred, VR_RIGHT, &inference), 10);
    size_t samples[2] = {0};
    for (int count = 0; count < 10; count++) {
        double error = next_release(inferred, &samples[0]) - next_release(logged, &samples[1]);
        print_message("synthetic throw %d: %+.0f ms\n", count + 1, 1000 * error);
        assert_near(error, 0, 0.04);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_includes_both_ends),
        cmocka_unit_test(a_given_release_replaces_the_trigger),
        cmocka_unit_test(moved_releases_never_merge_or_vanish),
        cmocka_unit_test(resampling_interpolates_poses_and_holds_buttons),
        cmocka_unit_test(an_inferred_release_is_where_the_swing_toward_the_target_is_fastest),
        cmocka_unit_test(the_shipped_throws_are_found_without_their_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
