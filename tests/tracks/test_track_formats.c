/* Tables of other layouts, axes and clocks, read through a format. */
#include "tests/tracks/reading.h"

#define POSITION "'position': ['x', 'y', 'z']"

static Pose pose_through(const char *convention, const char *rotation, const char *row)
{
    g_autoptr(VrTrack) track =
        read_text(formatted("time,x,y,z,a,b,c,d\n0,%s\n", row),
                  formatted("{%s, 'head': {" POSITION ", %s}}", convention, rotation));
    return pose_of(track, VR_HEAD, 0);
}

#define EULER "'euler': ['a', 'b', 'c']"
#define QUATERNION "'quaternion': ['a', 'b', 'c', 'd']"

TEST(euler_angles_follow_each_engine)
{
    static const char *const same_turn[][2] = {
        {"'axes': 'unity'", "30,60,90"},
        {"'axes': 'openxr'", "-30,-60,90"},
        {"'axes': 'unreal'", "-30,60,-90"},
        {"'eulerOrder': 'zxy', 'angleUnit': 'rad'", "0.5235987756,1.0471975512,1.5707963268"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(same_turn); index++) {
        Axes axes = quat_axes(
            pose_through(same_turn[index][0], EULER, formatted("0,0,0,%s,0", same_turn[index][1]))
                .rotation);
        assert_vec3_near(axes.forward, (Vec3){0.75, -0.5, sqrt(3) / 4}, 1e-9);
        assert_vec3_near(axes.up, (Vec3){-0.5, 0, sqrt(3) / 2}, 1e-9);
    }
    /* Turning about Y comes first here, and leaves forward on the X axis. */
    assert_vec3_near(
        quat_forward(pose_through("'eulerOrder': 'yxz'", EULER, "0,0,0,30,90,0,0").rotation),
        VEC3_RIGHT, 1e-9);
}

TEST(axes_and_units_give_the_same_pose)
{
    /* 1 m right, 2 m up and 3 m ahead, and turned right by 90 degrees. */
    static const char *const same_pose[][2] = {
        {"'axes': 'unity'", "1,2,3,0,1,0,1"},
        {"'unit': 'mm', 'quaternionOrder': 'wxyz'", "1000,2000,3000,1,0,1,0"},
        {"'axes': 'openxr'", "1,2,-3,0,-1,0,1"},
        {"'axes': 'unreal', 'unit': 'cm'", "300,100,200,0,0,1,1"},
        {"'axes': 'blender'", "1,3,2,0,0,-1,1"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(same_pose); index++) {
        Pose pose = pose_through(same_pose[index][0], QUATERNION, same_pose[index][1]);
        assert_vec3_near(pose.position, (Vec3){1, 2, 3}, 0);
        assert_vec3_near(quat_forward(pose.rotation), VEC3_RIGHT, 1e-12);
    }
}

TEST(every_clock_gives_the_same_bits)
{
    static const char *const clocks[][3] = {
        {"'unit': 's'", "1700000000.995", "1700000001.0075"},
        {"'unit': 'ms'", "1700000000995", "1700000001007.5"},
        {"'unit': 'us'", "-2500", "10000"},
        {"'unit': 'ns'", "1700000000000000001", "1700000000012500001"},
        {"'unit': 'ticks'", "638400000000000003", "638400000000125003"},
        {"'rate': 80", "41", "42"},
        {"'unit': 'date'", "2023-12-31 23:59:59.9900", "2024-01-01 00:00:00.0025"},
        {"'unit': 'date'", "2024-03-31T01:59:59.99+01:00", "2024-03-31T03:00:00.0025+02:00"},
        {"'unit': 'date'", "01/02/2024 11:59:59.99 AM", "01/02/2024 12:00:00.0025 PM"},
        {"'unit': 'date'", "13:24:39.5", "13:24:39.5125"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(clocks); index++) {
        g_autoptr(VrTrack) track = read_text(
            formatted("t,x,y,z\n%s,0,1,0\n%s,0,1,0\n", clocks[index][1], clocks[index][2]),
            formatted("{'time': {'column': 't', %s}, 'right': {" POSITION "}}", clocks[index][0]));
        assert_near(track->times[1], 0.0125, 0);
    }
    assert_contains(refusal_of("t,x,y,z\n01/02/2024 10:00:00,0,1,0\n02/02/2024 10:00:01,0,1,0\n",
                               "{'time': {'column': 't', 'unit': 'date'}, 'right': {" POSITION
                               "}}"),
                    "line 3");
}

TEST(columns_go_by_number_without_a_header)
{
    assert_string_equal(
        as_native(read_text("1,2,3\n4,5,6\n",
                            "{'time': {'rate': 4}, 'left': {'position': ['3', '2', '1']}}")),
        "time,left_x,left_y,left_z\n0,3,2,1\n0.25,6,5,4\n");
}

TEST(a_vector_may_fill_one_cell)
{
    static const char *const cells[] = {"(0.5, 1.25, -3)",   "\"[0.5,1.25,-3]\"",
                                        "(0,5, 1,25, -3,0)", "X=0.5 Y=1.25 Z=-3",
                                        "0.5|1.25|-3",       "0.5 1.25 -3"};
    for (size_t index = 0; index < G_N_ELEMENTS(cells); index++) {
        g_autoptr(VrTrack) track = read_text(formatted("time,p,n\n0,%s,1\n", cells[index]),
                                             "{'right': {'position': 'p'}}");
        assert_vec3_near(pose_of(track, VR_RIGHT, 0).position, (Vec3){0.5, 1.25, -3}, 0);
    }
    assert_contains(refusal_of("time,p\n0,(1, 2)\n", "{'right': {'position': 'p'}}"),
                    "expected 3 numbers");
}

TEST(buttons_are_tests_of_a_column)
{
    static const char *const tests[][2] = {
        {"'column': 'n'", "01110"},
        {"'column': 'n', 'equals': 2", "00100"},
        {"'column': 'n', 'above': 0, 'below': 3", "01100"},
        {"'column': 'word', 'equals': ['grab', 'score']", "01100"},
        {"'column': 'word', 'equals': 'grab', 'until': 'drop'", "01110"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(tests); index++) {
        g_autoptr(VrTrack) track =
            read_text("time,x,y,z,n,word\n0,0,0,0,0,\n1,0,0,0,1,Grab\n2,0,0,0,2.0,score\n3,0,0,0,3,"
                      "\n4,0,0,0,,drop\n",
                      formatted("{'right': {" POSITION ", 'trigger': {%s}}}", tests[index][0]));
        assert_string_equal(trigger_of(track, VR_RIGHT), tests[index][1]);
    }
}

TEST(rows_of_single_devices_are_joined)
{
    assert_string_equal(
        as_native(read_text(
            "time,who,x,y,z\n0,hmd,0,2,0\n0,R,1,1,0\n0,ball,9,9,9\n1,hmd,0,2,1\n1,R,1,1,1\n",
            "{'head': {'where': {'column': 'who', 'equals': 'hmd'}, " POSITION "},"
            " 'right': {'where': {'column': 'who', 'equals': 'R'}, " POSITION "}}")),
        "time,right_x,right_y,right_z,head_x,head_y,head_z\n0,1,1,0,0,2,0\n1,1,1,1,0,2,1\n");
}

#define FILES(trigger) \
    "{'head': {'file': '*head.csv', 'time': {'column': 'ms', 'unit': 'ms'}, " POSITION "}," \
    " 'right': {'file': 'hand.csv', " POSITION ", 'trigger': {'file': 'grabs.csv', " trigger "}}}"

static VrTrack *read_visit(const char *grabs, const char *format)
{
    scratch_file(
        "visit/hand.csv",
        "time,x,y,z\n5.00,0,1,0\n5.01,0,1,0.1\n5.02,0,1,0.2\n5.03,0,1,0.3\n5.04,0,1,0.4\n");
    scratch_file("visit/p1_Head.csv", "ms,x,y,z\n5005,0,2,0.05\n5025,0,2,0.25\n5045,0,2,0.45\n");
    scratch_file("visit/grabs.csv", grabs);
    return read_file(scratch_path("visit"), format_file(format));
}

TEST(files_are_joined_on_the_samples_of_the_hand)
{
    g_autoptr(VrTrack) track = read_visit("time,hand\n5.0101,right\n5.0199,right\n5.03,left\n",
                                          FILES("'where': {'column': 'hand', 'equals': 'right'}"));
    assert_string_equal(trigger_of(track, VR_RIGHT), "01100");
    assert_string_equal(flags_of(track, VR_HEAD, VR_LOST_FLAG), "10000");
    for (size_t sample = 1; sample < track->count; sample++) {
        assert_near(pose_of(track, VR_HEAD, sample).position.z, 0.1 * (double)sample, 1e-9);
    }
}

TEST(a_log_of_events_holds_until_its_release)
{
    g_autoptr(VrTrack) track =
        read_visit("time,event\n4,grab\n5.01,score\n5.03,release\n9,grab\n",
                   FILES("'column': 'event', 'equals': 'grab', 'until': 'release'"));
    assert_string_equal(trigger_of(track, VR_RIGHT), "11100");
}

TEST(a_teleport_in_a_world_space_log_is_no_motion_of_the_hand)
{
    g_autoptr(VrTrack) track =
        read_text("time,x,y,z,rx,ry,rz,yaw,size\n0,0,1,0.5,0,0,0,0,1\n0.01,11,2,0,10,0,0,90,2\n",
                  "{'space': 'world', 'right': {" POSITION
                  "}, 'rig': {'position': ['rx', 'ry', 'rz'], 'yaw': 'yaw', 'scale': 'size'}}");
    assert_vec3_near(pose_of(track, VR_RIGHT, 1).position, (Vec3){0, 1, 0.5}, 1e-12);
    assert_near(track->rigs[1].position.x, 10, 0);
}

TEST(a_native_track_is_read_under_any_format)
{
    const char *native = "time,right_x,right_y,right_z\n0,1,2,3\n";
    assert_string_equal(as_native(read_text(native, "{'unit': 'cm', 'right': {" POSITION "}}")),
                        native);
    assert_string_equal(as_native(read_text(native, FILES("'column': 'down'"))), native);
}

TEST(a_wrong_format_gets_its_key_and_cause)
{
    static const char *const cases[][2] = {
        {"{'rigth': {}}", "format.json: unknown key \"rigth\"; did you mean \"right\"?"},
        {"{'axes': 'maya', 'right': {" POSITION "}}", "axes: expected one of unity, openxr"},
        {"{'right': {'position': ['x', 'y']}}",
         "right: position: expected a column's name, or a list of 3"},
        {"{'right': {}}", "right: \"position\" is missing"},
        {"{'right': {" POSITION ", 'trigger': {'equals': 1}}}",
         "right: trigger: \"column\" is missing"},
        {"{'right': {" POSITION ", 'trigger': {'infer': 'throw', 'toward': [0, 0, 0]}}}",
         "toward: expected a direction"},
        {"{'time': {'unit': 'frames'}, 'right': {" POSITION "}}", "\"rate\""},
        {"{'right': {" POSITION ", 'grip': {'column': 'squeze'}}}",
         "log.csv: no column \"squeze\"; did you mean \"squeeze\"?"},
        {"{'left': {'optional': true, 'position': 'p'}}", "no column \"p\""},
        {"{}", "describes none"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        assert_contains(refusal_of("time,x,y,z,squeeze\n0,0,0,0,0\n", cases[index][0]),
                        cases[index][1]);
    }
}

static const char *found(const char *pattern, const char *format_text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TrackFormat) format =
        format_text ? track_format_load(format_file(format_text), NULL) : NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (!track_find(formatted("%s/%s", scratch_path("study"), pattern), format, paths, &error)) {
        return formatted("%s", error->message);
    }
    const char *names = "";
    for (guint index = 0; index < paths->len; index++) {
        names =
            formatted("%s%s", names, (char *)paths->pdata[index] + strlen(scratch_path("study")));
    }
    return names;
}

TEST(patterns_and_folders_give_sorted_tracks)
{
    static const char *const names[] = {"b/deep/w2.csv.zst", "b/hand.csv", "a/w1.csv", "a/.draft",
                                        "a/s.json"};
    for (size_t index = 0; index < G_N_ELEMENTS(names); index++) {
        scratch_file(formatted("study/%s", names[index]), "");
    }
    assert_string_equal(found("", NULL), "/a/w1.csv/b/deep/w2.csv.zst/b/hand.csv");
    assert_string_equal(found("", "{'match': 'w*.csv', 'right': {" POSITION "}}"),
                        "/a/w1.csv/b/deep/w2.csv.zst");
    assert_string_equal(found("", "{'right': {'file': 'hand.csv', " POSITION "}}"), "/b");
    assert_string_equal(found("?/*.csv", NULL), "/a/w1.csv/b/hand.csv");
    assert_string_equal(found("**/w*", NULL), "/a/w1.csv/b/deep/w2.csv.zst");
    assert_contains(found("c/*.csv", NULL), "no such file or folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(euler_angles_follow_each_engine),
        cmocka_unit_test(axes_and_units_give_the_same_pose),
        cmocka_unit_test(every_clock_gives_the_same_bits),
        cmocka_unit_test(columns_go_by_number_without_a_header),
        cmocka_unit_test(a_vector_may_fill_one_cell),
        cmocka_unit_test(buttons_are_tests_of_a_column),
        cmocka_unit_test(rows_of_single_devices_are_joined),
        cmocka_unit_test(files_are_joined_on_the_samples_of_the_hand),
        cmocka_unit_test(a_log_of_events_holds_until_its_release),
        cmocka_unit_test(a_teleport_in_a_world_space_log_is_no_motion_of_the_hand),
        cmocka_unit_test(a_native_track_is_read_under_any_format),
        cmocka_unit_test(a_wrong_format_gets_its_key_and_cause),
        cmocka_unit_test(patterns_and_folders_give_sorted_tracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
