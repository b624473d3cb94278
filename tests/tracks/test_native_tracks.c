/* The native track, saved in every way that people save it, and broken in every way. */
#include "core/math/random.h"
#include "sim/base/input.h"
#include "tests/tracks/reading.h"

#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#define HEADER "time,right_x,right_y,right_z"
#define CLEAN HEADER ",right_trigger\n0,0.5,1.25,-0.75,1\n0.01,1,2,3,0\n"

TEST(a_file_saved_another_way_is_the_same_track)
{
    static const char *const variants[] = {
        "time;right_x;right_y;right_z;right_trigger\n0;0,5;1,25;-0,75;1\n0,01;1;2;3;0\n",
        "time\tright_x\tright_y\tright_z\tright_trigger\n0\t0.5\t1.25\t-0.75\t1\n0.01\t1\t2\t3\t0",
        "\xEF\xBB\xBF" HEADER ",right_trigger,\r\n0,0.5,1.25,-0.75,1,\r\n0.01,1,2,3,0,\r\n",
        HEADER ",right_trigger\r0,0.5,1.25,-0.75,1\r0.01,1,2,3,0\r",
        "\"time\",\"right_x\",right_y,right_z,right_trigger\n\"0\",\"0,5\",\"1,25\",\"-0,75\","
        "1\n\"0,01\",1,2,3,0\n",
        " Time , Right X,RIGHT_Y,right-z, Right_Trigger\n 0, +.5 ,125e-2, -0.75 "
        ",True\n0.01,1,2,3,up\n",
        "Study 3, day 2, ann, left, right, tired, late\n,,,,\n\n" HEADER
        ",right_trigger\n\n0,0.5,1.25,-0.75,1\n,,,,\n# rest\n0.01,1,2,3,0\n\n",
        "sep=;\ntime;right_x;right_y;right_z;right_trigger\n0;0.5;1.25;-0.75;0.5\n0.01;1;2;3;0."
        "49\n",
        "# time right_x right_y right_z right_trigger\n0  0.5 1.25  -0.75 1 \n  0.01 1 2 3 0\n",
        "note,right_trigger,right_z,right_y,right_x,time\n\"a,\"\"b\"\"\nc\",1,-0.75,1.25,0.5,"
        "7\nS\xF8ren 5\" (tall,0,3,2,1,7.01000000000000000001\n",
        HEADER ",right_trigger\n0,0.5,1.25,-0.75,1\n" HEADER ",right_trigger\n0.01,1,2,3,0\n",
        HEADER ",right_trigger,note\n1700000000.37,0.5,1.25,-0.75,1,a\n1700000000.38,1,2,3,0,done.",
    };
    for (size_t index = 0; index < G_N_ELEMENTS(variants); index++) {
        g_autoptr(VrTrack) track = read_text(variants[index], NULL);
        assert_int_equal(track->count, 2);
        assert_near(track->times[1], 0.01, 1e-15);
        track->times[1] = 0.01;
        assert_string_equal(as_native(g_steal_pointer(&track)), CLEAN);
    }
}

TEST(utf16_and_zstd_are_read)
{
    gsize size = 0;
    g_autofree char *wide = g_convert(CLEAN, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    assert_string_equal(as_native(read_file(scratch_bytes("wide.csv", wide, size), NULL)), CLEAN);

    char packed[512];
    size_t first = ZSTD_compress(packed, sizeof packed, CLEAN, 20, 3);
    size = first +
           ZSTD_compress(packed + first, sizeof packed - first, &CLEAN[20], strlen(CLEAN) - 20, 3);
    assert_string_equal(as_native(read_file(scratch_bytes("two.zst", packed, size), NULL)), CLEAN);
    assert_contains(try_reading(scratch_bytes("cut.zst", packed, size - 3), NULL).error,
                    "cut short");
}

TEST(input_past_its_limit_is_refused)
{
    static const char zeroes[1 << 20];
    char packed[1024];
    size_t frame = ZSTD_compress(packed, sizeof packed / 2, zeroes, sizeof zeroes, 3);
    memcpy(packed + frame, packed, frame);
    const char *paths[] = {scratch_bytes("big", zeroes, 2000),
                           scratch_bytes("sized.zst", packed, frame),
                           scratch_bytes("unsized.zst", packed, 2 * frame)};
    for (size_t index = 0; index < G_N_ELEMENTS(paths); index++) {
        g_autoptr(GError) error = NULL;
        assert_null(input_read(paths[index], 1024, &error));
        assert_contains(error->message, "limit of 1.0");
    }
    g_autofree char *commas = g_strnfill(20000, ',');
    assert_contains(refusal_of(formatted(HEADER "%sx\n", commas), NULL), "limit of 10000 columns");
}

TEST(a_broken_file_gets_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"right_x,right_y,right_z,time\n0,5,1,25,-0,75\n", "line 2: 6 cells, but the header has 4"},
        {HEADER "\n0,1,2,3\n\n1,2,3\n2,1,2,3\n", "line 4: 3 cells, but the header has 4"},
        {HEADER "\n0,1,2,3\n1,2\n", "line 3: 2 cells"},
        {HEADER "\n0,1,2,3\n1,2,3,abc", "line 3: right_z is \"abc\": expected a number"},
        {HEADER "\n#DIV/0!,1,2,3\n", "line 2: time is \"#DIV/0!\""},
        {HEADER "\n0,1e300,2,3\n", "line 2: right: its position is beyond the limit"},
        {HEADER "\n0,1,-inf,3\n", "line 2: right: its position"},
        {HEADER "\n0,1,2,3\n,1,2,3\n", "line 3: time is \"\": every row needs a time"},
        {HEADER "\n0,1,2,3\n2,1,2,3\n1,1,2,3\n", "line 4: time is \"1\": time runs backward"},
        {HEADER "\n0,1,2,3\n86401,1,2,3\n", "limit of 24 hours"},
        {HEADER ",right_trigger\n0,1,2,3,maybe\n", "line 2: right_trigger is \"maybe\""},
        {HEADER ",right_vx,right_vy,right_vz\n0,1,2,3,1e9,0,0\n", "its velocity is beyond"},
        {HEADER ",rig_scale\n0,1,2,3,0\n", "rig_scale is \"0\""},
        {HEADER ",right_qx,right_qy,right_qz\n0,1,2,3,0,0,0\n", "no column \"right_qw\""},
        {HEADER ",left_trigger\n0,1,2,3,0\n", "no column \"left_x\""},
        {HEADER ",right_x\n0,1,2,3,4\n", "2 columns are named \"right_x\""},
        {"time;right_x;right_y;right_z\n0;0.5;1,250;3\n", "thousands separators"},
        {HEADER "\n", "no rows"},
        {"\n", "empty"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        const char *message = refusal_of(cases[index][0], NULL);
        assert_contains(message, "log.csv: ");
        assert_contains(message, cases[index][1]);
    }
}

TEST(a_log_cut_at_any_byte_of_its_last_line_loses_just_that_line)
{
    const char *whole = HEADER "\n0.000,0.100,1.400,0.300\n0.011,0.110,1.400,0.300\n";
    const char *last = "0.022,0.120,1.400,-0.375";
    for (int length = 1; length < (int)strlen(last); length++) {
        const char *text = formatted("%s%.*s", whole, length, last);
        assert_contains(warnings_of(text, NULL), "line 4: the last line is cut off");
        assert_string_equal(as_native(read_text(text, NULL)), as_native(read_text(whole, NULL)));
    }
    assert_string_equal(warnings_of(formatted("%s%s", whole, last), NULL), "");
}

TEST(lost_tracking_keeps_the_last_pose_and_is_reported)
{
    const char *text = HEADER ",right_qx,right_qy,right_qz,right_qw,right_tracked,right_trigger\n"
                              "0,1,2,3,0,0,0,2,1,1\n1,9,9,9,0,0,0,0,1,1\n2,NaN,9,9,0,0,0,1,1,1\n"
                              "3,,,,,,,,,\n4,1e300,0,0,0,0,0,1,0,1\n5,4,5,6,0,0,0,1,1,0\n";
    g_autoptr(VrTrack) track = read_text(text, NULL);
    assert_string_equal(flags_of(track, VR_RIGHT, VR_LOST_FLAG), "011110");
    assert_string_equal(trigger_of(track, VR_RIGHT), "111110");
    assert_vec3_near(pose_of(track, VR_RIGHT, 4).position, (Vec3){1, 2, 3}, 0);
    assert_near(pose_of(track, VR_RIGHT, 0).rotation.w, 1, 0);
    assert_contains(warnings_of(text, NULL), "right: tracking is lost in 4 of 6 samples");
}

static const char *warnings_of_swing(int rate, int time_decimals, int position_decimals)
{
    g_autoptr(GString) text = g_string_new("time,right_x,right_y,right_z\n");
    for (int frame = 0; frame < 2 * rate; frame++) {
        double time = (double)frame / rate;
        g_string_append_printf(text, "%.*f,0,1,%.*f\n", time_decimals, 10 + time, position_decimals,
                               0.5 * sin(6 * time));
    }
    return warnings_of(text->str, NULL);
}

TEST(numbers_with_two_decimals_are_reported)
{
    assert_contains(warnings_of_swing(72, 2, 4), "times are rounded");
    assert_contains(warnings_of_swing(90, 2, 4), "times are rounded");
    assert_contains(warnings_of_swing(90, 4, 2), "positions are rounded");
    assert_string_equal(warnings_of_swing(72, 3, 3), "");
    assert_string_equal(warnings_of_swing(50, 2, 4), ""); /* which loses nothing */
}

TEST(an_empty_velocity_comes_from_the_motion)
{
    g_autoptr(VrTrack) track =
        read_text(HEADER ",right_vx,right_vy,right_vz\n0,0,0,0,1,0,0\n0.5,0,0,2,,,\n", NULL);
    assert_vec3_near(track->devices[VR_RIGHT].velocities[0].linear, (Vec3){1, 0, 0}, 0);
    assert_vec3_near(track->devices[VR_RIGHT].velocities[1].linear, (Vec3){0, 0, 4}, 0);
}

TEST(every_number_is_rounded_as_strtod_does)
{
    enum { ROWS = 20000 };
    VrRandom random = vr_random_stream(1, 0, 0);
    g_autoptr(GString) text = g_string_new(HEADER "\n");
    g_autofree double *expected = g_new(double, ROWS);
    for (int row = 0; row < ROWS; row++) {
        char digits[64];
        double number = vr_random_uniform(&random, -1, 1) * (row % 3 ? 1 : 99999);
        g_snprintf(digits, sizeof digits, row % 7 ? "%.*f" : "%.*e", row % 23, number);
        expected[row] = strtod(digits, NULL);
        g_string_append_printf(text, "%d,%s,0,0\n", row, digits);
    }
    g_autoptr(VrTrack) track = read_text(text->str, NULL);
    for (int row = 0; row < ROWS; row++) {
        assert_memory_equal(&track->devices[VR_RIGHT].poses[row].position.x, &expected[row],
                            sizeof(double));
    }
}

static Vec3 draw_vector(VrRandom *random)
{
    double x = vr_random_normal(random);
    double y = vr_random_normal(random);
    return (Vec3){x, y, vr_random_normal(random)};
}

static VrTrack *draw_track(VrRandom *random)
{
    VrTrack *track = vr_track_new(300);
    VrDeviceTrack *hand = &track->devices[VR_LEFT];
    vr_track_add_device(track, VR_LEFT);
    vr_track_add_velocities(track, VR_LEFT);
    vr_track_add_rigs(track);
    hand->has_rotation = hand->has_angular_velocity = track->releases_inferred = true;
    for (size_t sample = 0; sample < track->count; sample++) {
        track->times[sample] = floor((double)sample * 0.9) / 72 + 3;
        hand->flags[sample] = vr_random_bits(random) % (2ULL * VR_LOST_FLAG);
        hand->poses[sample].position = draw_vector(random);
        hand->poses[sample].rotation = quat_exp(draw_vector(random));
        hand->velocities[sample].linear = draw_vector(random);
        hand->velocities[sample].angular = draw_vector(random);
        track->rigs[sample] = (VrRig){draw_vector(random), (double)sample / 7, 0.1};
    }
    vr_track_finish(track);
    return track;
}

TEST(a_written_track_reads_back_to_its_bits)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    g_autoptr(VrTrack) track = draw_track(&random);
    g_autoptr(GString) text = g_string_new(NULL);
    track_write(text, track);
    g_autoptr(VrTrack) copy = read_text(text->str, NULL);
    const VrDeviceTrack *hand = &track->devices[VR_LEFT];
    assert_int_equal(copy->count, track->count);
    assert_true(copy->releases_inferred && copy->devices[VR_LEFT].has_angular_velocity);
    assert_memory_equal(copy->times, track->times, track->count * sizeof(double));
    assert_memory_equal(copy->rigs, track->rigs, track->count * sizeof(VrRig));
    assert_memory_equal(copy->devices[VR_LEFT].flags, hand->flags, track->count);
    assert_memory_equal(copy->devices[VR_LEFT].poses, hand->poses, track->count * sizeof(Pose));
    assert_memory_equal(copy->devices[VR_LEFT].velocities, hand->velocities,
                        track->count * sizeof(Velocity));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_saved_another_way_is_the_same_track),
        cmocka_unit_test(utf16_and_zstd_are_read),
        cmocka_unit_test(input_past_its_limit_is_refused),
        cmocka_unit_test(a_broken_file_gets_its_place_and_cause),
        cmocka_unit_test(a_log_cut_at_any_byte_of_its_last_line_loses_just_that_line),
        cmocka_unit_test(lost_tracking_keeps_the_last_pose_and_is_reported),
        cmocka_unit_test(numbers_with_two_decimals_are_reported),
        cmocka_unit_test(an_empty_velocity_comes_from_the_motion),
        cmocka_unit_test(every_number_is_rounded_as_strtod_does),
        cmocka_unit_test(a_written_track_reads_back_to_its_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
