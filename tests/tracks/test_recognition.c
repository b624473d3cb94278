/* Tables without a format: taken where names and values leave no doubt, refused where they do. */
#include "sim/base/json.h"
#include "sim/base/json_fields.h"
#include "tests/support/program.h"
#include "tests/tracks/reading.h"

enum { ROWS = 20 };

/* A table whose rows are a rising number and then `cells`. */
static const char *steady_log(const char *header, double step, const char *cells)
{
    const char *text = formatted("%s\n", header);
    for (int row = 0; row < ROWS; row++) {
        text = formatted("%s%.10g,%s\n", text, row * step, cells);
    }
    return text;
}

/* Each is a head at 1.7 m that faces forward, and a right hand before it with its trigger down. */
TEST(common_names_and_conventions_are_recognised)
{
    const char *const logs[] = {
        steady_log("Time,12:00\nPlayer,ann\nTimestamp,HMDPosX,HMDPosY,HMDPosZ,HMDRotX,HMDRotY,"
                   "HMDRotZ,RightHandPosX,"
                   "RightHandPosY,RightHandPosZ,RightTrigger,LeftEyePosX,LeftEyePosY,LeftEyePosZ",
                   12.5, "0,1.7,0,0,0,0,0.2,1.4,0.4,True,0,0,0"),
        steady_log("t,hx,hy,hz,hqw,hqx,hqy,hqz,rx,ry,rz,r_grab", 0.0125,
                   "0,1700,0,1,0,0,0,200,1400,-400,1"),
        steady_log("Time (us),Camera Location,Camera Rotation,R Location,Trigger", 12500,
                   "X=0 Y=0 Z=170,P=0 Y=0 R=0,X=40 Y=20 Z=140,down"),
        steady_log("ticks,head.position,head.orientation,right.position,right.trigger", 125000,
                   "(0, 1.7, 0),(1, 0, 0, 0),(0.2, 1.4, 0.4),1"),
        steady_log(
            "time,head_x,head_y,head_z,head_pitch,head_yaw,head_roll,right_x,right_y,right_z,"
            "right_hand_trigger",
            0.0125, "0,1.7,0,360,0,0,0.2,1.4,0.4,1"),
        steady_log(
            "realtime,Camera (eye) pos,Camera (eye) rot,RTouchPos,RTriggerTouch,RHandTrigger,"
            "RIndexTrigger",
            0.0125, "(0, 1.7, 0),(0, 0, 0, 1),(0.2, 1.4, 0.4),0,0,1"),
    };
    for (size_t index = 0; index < G_N_ELEMENTS(logs); index++) {
        g_autoptr(VrTrack) track = read_text(logs[index], NULL);
        assert_near(track->times[1], 0.0125, 1e-12);
        assert_vec3_near(pose_of(track, VR_HEAD, 0).position, (Vec3){0, 1.7, 0}, 1e-12);
        assert_quat_near(pose_of(track, VR_HEAD, 0).rotation, QUAT_IDENTITY, 1e-9);
        assert_vec3_near(pose_of(track, VR_RIGHT, 0).position, (Vec3){0.2, 1.4, 0.4}, 1e-12);
        assert_true(vr_track_is_down(track, VR_RIGHT, 0, VR_TRIGGER) &&
                    !vr_track_has(track, VR_LEFT));
        assert_contains(warnings_of(logs[index], NULL), "no format is given");
    }
}

TEST(a_row_for_each_device_is_recognised)
{
    const char *text = "time,node,px,py,pz,qx,qy,qz,qw\n0,Ball,0,0,0,0,0,0,1\n";
    for (int row = 0; row < ROWS; row++) {
        text = formatted("%s%d,Head,0,1.7,0,0,0,0,1\n%d,LeftHand,-0.2,1.4,-0.4,0,0,0,1\n", text,
                         11 * row, 11 * row);
    }
    g_autoptr(VrTrack) track = read_text(text, NULL);
    assert_int_equal(track->count, ROWS);
    assert_vec3_near(pose_of(track, VR_LEFT, 3).position, (Vec3){-0.2, 1.4, 0.4}, 0);
}

TEST(a_folder_with_a_file_for_each_device_is_one_track)
{
    scratch_file("visits/ann/Head.csv", steady_log("t,pos,rot", 10, "(0, 1.7, 0),(0, 10, 0)"));
    scratch_file("visits/ann/LeftHand.csv", steady_log("t,pos", 10, "(-0.2, 1.4, 0.4)"));
    scratch_file("visits/ann/grabs.csv", "t,hand\n170,left\n180,left\n");
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    assert_true(track_find(scratch_path("visits"), NULL, paths, NULL) && paths->len == 1);
    g_autoptr(VrTrack) track = read_file(paths->pdata[0], NULL);
    assert_string_equal(trigger_of(track, VR_LEFT), "00000000000000000110");
}

#define HEAD "HeadPos,HeadRot"
#define UPRIGHT "(0, 1.7, 0),(0, 0, 0, 1)"

TEST(a_doubt_is_refused_with_what_to_state)
{
    const char *const cases[][2] = {
        {steady_log("time,RightPos", 0.01, "(0.2, 1.4, 0.4)"), "state \"axes\""},
        {steady_log("time,x,y,z", 0.01, "0.2,1.4,0.4"), "which device"},
        {steady_log("time," HEAD ",RightPos", 1, UPRIGHT ",(0.2, 1.4, 0.4)"), "the unit of time"},
        {steady_log("frame," HEAD ",RightPos", 1, UPRIGHT ",(0.2, 1.4, 0.4)"), "\"rate\""},
        {steady_log("time," HEAD ",RightPos", 0.01, "(0, 1.7, 0),(0, 0, 0.001, 1),(0.6, 4.2, 1.2)"),
         "unit of length"},
        {steady_log("time," HEAD, 0.01, "(0, 1.7, 0),(0.3, 0.6, 0.6, 0.3)"), "state \"axes\""},
        {steady_log("time," HEAD ",RightPos", 0.01, "(0, 1.7, 0),(0, 1.5, 0),(0.4, 1.4, 0.1)"),
         "\"angleUnit\""},
        {steady_log("time," HEAD ",RightPos", 0.01, "(0, 1.7, 0),(0, 20, 0),(0, 1.4, -0.4)"),
         "\"eulerOrder\""},
        {steady_log("time," HEAD ",RightLocalPos,RightWorldPos", 0.01,
                    UPRIGHT ",(0, 1.4, 0.4),(5, 1.4, 5)"),
         "state which to use"},
        {steady_log("time," HEAD ",LeftPos,RightPos,trigger", 0.01,
                    UPRIGHT ",(0, 1.4, 0.4),(0.2, 1.4, 0.4),1"),
         "does not say its hand"},
        {steady_log("time," HEAD ",RightPos,RightGrab", 0.01, UPRIGHT ",(0, 1.4, 0.4),cup"),
         "what it \"equals\""},
        {steady_log("time," HEAD ",RightPos,RightTrigger", 0.01, UPRIGHT ",(0, 1.4, 0.4),3"),
         "numbers above 1"},
        {steady_log("time," HEAD ",HandPos", 0.01, UPRIGHT ",(0, 1.4, 0.4)"), "left or right"},
        {steady_log("time," HEAD ",RightPos", 0, UPRIGHT ",(0, 1.4, 0.4)"), "stands still"},
        /* A hanging hand is a little behind the eyes, which shows no handedness. */
        {steady_log("time," HEAD ",RightPos", 0.01, UPRIGHT ",(0.2, 0.9, -0.1)"), "state \"axes\""},
        {steady_log("0,1,2,3", 0.01, "0.2,1.4,0.4"), "by number"},
        {"name,score\nann,3\n", "no columns look like a position"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        assert_contains(refusal_of(cases[index][0], NULL), cases[index][1]);
    }
}

/* Each log has a row every 20 ms, and passes a full minute. */
TEST(clocks_of_many_kinds_are_recognised)
{
    static const char *const clocks[][4] = {
        {"stamp", "20240331132459980", "20240331132500000", "20240331132500020"},
        {"stamp", "2024-03-31_23-59-59-98", "2024-04-01_00-00-00", "2024-04-01_00-00-00-02"},
        {"timer", "00:59.980", "01:00.000", "01:00.020"},
        {"deltaTime", "0.5", "0.02", "0.02"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(clocks); index++) {
        const char *text = formatted("%s," HEAD ",RightPos\n", clocks[index][0]);
        for (int row = 1; row <= 3; row++) {
            text = formatted("%s%s," UPRIGHT ",(0.2, 1.4, 0.4)\n", text, clocks[index][row]);
        }
        g_autoptr(VrTrack) track = read_text(text, NULL);
        assert_near(track->times[1], 0.02, 1e-12);
        assert_near(track->times[2], 0.04, 1e-12);
    }
}

/* A head that sways, with a hand that moves at `z`. The time is rounded to `decimals`. */
static const char *native_log(double step, int decimals, double z)
{
    const char *text =
        "time,head_x,head_y,head_z,head_qx,head_qy,head_qz,head_qw,right_x,right_y,right_z\n";
    for (int row = 0; row < 100; row++) {
        text = formatted("%s%.*f,%de-3,1.7,0,0,0,0,1,%de-3,1.4,%g\n", text, decimals, row * step,
                         row, row, z);
    }
    return text;
}

TEST(a_table_that_only_has_native_names_gets_a_warning)
{
    assert_string_equal(warnings_of(native_log(0.01, 2, 0.4), NULL), "");
    assert_contains(warnings_of(native_log(0.01, 2, -0.4), NULL), "mirrored");
    assert_contains(warnings_of(native_log(3, 2, 0.4), NULL), "unit of time");
    assert_contains(warnings_of(native_log(0.01, 1, 0.4), NULL), "too few digits");
    assert_contains(
        warnings_of(steady_log("time,right_x,right_y,right_z,right_rot", 0.01, "0,1,0,(0, 90, 0)"),
                    NULL),
        "no column \"right_rot\"");
}

TEST(native_names_with_other_units_are_refused)
{
    assert_contains(refusal_of(native_log(10, 2, 0.4), NULL), "unit of time");
    const char *long_wait = "time,right_x,right_y,right_z\n";
    const char *giant = "time,head_x,head_y,head_z,right_x,right_y,right_z\n";
    const char *swing = "time,right_x,right_y,right_z\n";
    const char *on_tower = swing;
    for (int row = 0; row < 100; row++) {
        long_wait = formatted("%s%d,0.2,1.4,0.4\n", long_wait, 10 * row);
        giant = formatted("%s%de-2,0,170,0,20,140,40\n", giant, row);
        swing = formatted("%s%de-2,20,%d,40\n", swing, row, 90 + row);
        on_tower = formatted("%s%de-2,0.2,%de-2,0.4\n", on_tower, row, 9000 + row);
    }
    assert_contains(refusal_of(giant, NULL), "unit of length");
    assert_contains(refusal_of(swing, NULL), "unit of length");
    assert_string_equal(warnings_of(on_tower, NULL), "");
    assert_contains(warnings_of(long_wait, NULL), "unit of time");
}

TEST(two_decimals_get_a_warning)
{
    const char *text = "time," HEAD ",RightPos\n";
    for (int row = 0; row < 100; row++) {
        text = formatted("%s%.2f," UPRIGHT ",(%.2f, 1.4, 0.4)\n", text, row / 72.0, row / 300.0);
    }
    assert_contains(warnings_of(text, NULL), "times are rounded");
    assert_contains(warnings_of(text, NULL), "positions are rounded");
}

TEST(captions_are_passed_over_and_columns_may_go_by_number)
{
    const char *text = ",Head,Head,Head,Hand,Hand,Hand\ntime,x,y,z,x,y,z\ns,m,m,m,m,m,m\n"
                       "0,0,1.7,0,0.2,1.4,0.3\n0.01,0,1.7,0,0.2,1.4,0.4\nEnd of recording\n";
    assert_string_equal(as_native(read_text(text, "{'right': {'position': ['5', '6', '7']}}")),
                        "time,right_x,right_y,right_z\n0,0.2,1.4,0.3\n0.01,0.2,1.4,0.4\n");
    assert_contains(refusal_of(text, "{'right': {'position': ['x', 'y', 'z']}}"), "such as \"2\"");
}

TEST(a_large_table_is_judged_by_all_of_its_length)
{
    enum { MANY_ROWS = 30000 };
    g_autoptr(GString) text = g_string_new("time," HEAD ",RightPos\n");
    for (int row = 0; row < MANY_ROWS; row++) {
        g_string_append_printf(text, "%d0," UPRIGHT ",(0.2, 1.4, %s)\n", row + 1,
                               row < MANY_ROWS / 2 ? "0" : "-0.4");
    }
    g_autoptr(VrTrack) track = read_text(text->str, NULL);
    assert_int_equal(track->count, MANY_ROWS);
    assert_vec3_near(pose_of(track, VR_RIGHT, MANY_ROWS - 1).position, (Vec3){0.2, 1.4, 0.4}, 0);
}

TEST(a_saved_proposal_is_a_format_that_keeps_its_doubts)
{
    scratch_file("wrist.csv", steady_log("time,pos_x,pos_y,pos_z", 0.25 / 16, "0.2,1.4,0.4"));
    assert_refused(run_vrsim("convert", "wrist.csv", "--out", "-"), "wrist.csv", "--save-format");
    Outcome inspected = run_vrsim("inspect", "wrist.csv", "--save-format", "wrist.json");
    assert_status(inspected, 0);
    assert_contains(inspected.out, "In doubt");
    assert_contains(file_text("wrist.json"), "In doubt");
    Outcome converted = run_vrsim("convert", "wrist.csv", "--format", "wrist.json", "--from",
                                  "0.25", "--to", "0.28", "--rate", "128", "--out", "-");
    assert_string_equal(converted.out, "time,right_x,right_y,right_z\n0,0.2,1.4,0.4\n0.0078125,0.2,"
                                       "1.4,0.4\n0.015625,0.2,1.4,0.4\n");
    assert_refused(
        run_vrsim("convert", "wrist.csv", "--format", "wrist.json", "--out", "wrist.csv"),
        "wrist.csv");
}

TEST(inspect_counts_what_a_track_holds)
{
    scratch_file("counted.csv",
                 "time,head_x,head_y,head_z,right_x,right_y,right_z,right_trigger\n"
                 "0.00,0,1.6,0,0,1.4,0.30,1\n0.01,0,1.6,0,0,1.4,0.33,0\n0.01,0,1.6,0,0,1.4,0.33,1\n"
                 "0.02,0,1.6,0,,,,1\n0.03,0,1.6,0,0,1.4,0.30,0\n0.04,0,1.6,0,0,1.4,9,0\n0.5,0,1.6,"
                 "0,0,1.4,9,0\n");
    Outcome outcome = run_vrsim("inspect", "counted.csv", "--json");
    g_autoptr(cJSON) json = cJSON_Parse(outcome.out);
    const cJSON *hand = json_member(json_member(json, "devices"), "right");
    assert_near(json_figure(json, "rate"), 100, 1e-6);
    assert_near(json_figure(json, "jitter"), 0, 1e-9);
    assert_near(json_figure(json, "gaps"), 1, 0);
    assert_near(json_figure(json, "repeatedTimes"), 1, 0);
    assert_near(json_figure(json, "headHeight"), 1.6, 0);
    assert_near(json_figure(json, "peakHandSpeed"), 3, 1e-9);
    assert_near(json_figure(hand, "lostSamples"), 1, 0);
    assert_near(json_figure(hand, "jumps"), 1, 0);
    assert_near(json_figure(json_member(hand, "presses"), "trigger"), 2, 0);
}

TEST(text_from_a_file_cannot_drive_the_terminal)
{
    scratch_file("escape.csv",
                 steady_log("time,\x1b[2Jx_pos,RightPos\x1b]", 0.01, "1,(0.2, 1.4, 0.4)"));
    scratch_file("broken.csv", "time,right_x,right_y,right_z\n0,\x1b[2J,0,0\n");
    Outcome outcome = run_vrsim("inspect", "escape.csv");
    assert_contains(outcome.out, "RightPos");
    assert_null(strchr(outcome.out, '\x1b'));
    assert_refused(run_vrsim("inspect", "broken.csv"), "\\x1b[2J");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_names_and_conventions_are_recognised),
        cmocka_unit_test(a_row_for_each_device_is_recognised),
        cmocka_unit_test(a_folder_with_a_file_for_each_device_is_one_track),
        cmocka_unit_test(a_doubt_is_refused_with_what_to_state),
        cmocka_unit_test(clocks_of_many_kinds_are_recognised),
        cmocka_unit_test(a_table_that_only_has_native_names_gets_a_warning),
        cmocka_unit_test(native_names_with_other_units_are_refused),
        cmocka_unit_test(two_decimals_get_a_warning),
        cmocka_unit_test(captions_are_passed_over_and_columns_may_go_by_number),
        cmocka_unit_test(a_large_table_is_judged_by_all_of_its_length),
        cmocka_unit_test(a_saved_proposal_is_a_format_that_keeps_its_doubts),
        cmocka_unit_test(inspect_counts_what_a_track_holds),
        cmocka_unit_test(text_from_a_file_cannot_drive_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
