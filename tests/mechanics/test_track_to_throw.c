/* What track files hold in practice, from their text to the throw. */
#include "tests/support/play.h"

#define BALL "'items': [{'id': 'ball', 'kind': 'prop', 'heldBy': 'right'}], 'duration': 0.5"

/* A hand at 2 m/s lets go two samples after five rows of `lost_cells`. */
static const char *throw_after_gap(const char *lost_cells)
{
    g_autoptr(GString) text = g_string_new("time,right_trigger,right_x,right_y,right_z,right_qx,"
                                           "right_qy,right_qz,right_qw,right_tracked\n");
    for (int row = 0; row < 20; row++) {
        g_string_append_printf(text, "%.17g,%d,%s\n", row / 90.0, row < 17,
                               row >= 10 && row < 15
                                   ? lost_cells
                                   : formatted("0.3,1.4,%.17g,0,0,0,1,1", 0.4 + row / 45.0));
    }
    return formatted("%s", text->str);
}

static Played *play_text(const char *track_text, const char *scenario_keys)
{
    scratch_file("track.csv", track_text);
    return play_file(
        scratch_json("scenario.json",
                     formatted("{'version': 1, 'track': 'track.csv', %s}", scenario_keys)),
        NULL, NULL);
}

TEST(every_way_to_write_lost_tracking_is_a_reported_gap)
{
    const char *const ways[] = {"0,0,0,0,0,0,0,0", "0,0,0,0,0,0,1,0", "0,0,0,0,0,0,0,1",
                                "NaN,NaN,NaN,0,0,0,1,1", ",,,,,,,1"};
    for (size_t index = 0; index < VR_COUNT_OF(ways); index++) {
        g_autoptr(Played) played = play_text(throw_after_gap(ways[index]), BALL);
        assert_vec3_near(only_attempt(played)->release_velocity, (Vec3){0, 0, 2}, 1e-9);
        assert_vec3_near(row_position(row_at_tick(played, "ball", 12)), (Vec3){0.3, 1.4, 0.6},
                         1e-9);
        assert_near(measured(played, VR_MEASURE_TRACKING_GAPS), 1, 0);
    }
}

TEST(euler_angles_turn_in_the_order_of_unity_in_tracks_and_scenarios)
{
    g_autoptr(Played) played = play_text(
        "t,x,y,z,pitch,yaw,roll\n0,0,1,0,30,60,90\n0.1,0,1,0,30,60,90\n",
        "'trackFormat': {'time': {'column': 't', 'unit': 's'}, 'axes': 'unity', 'unit': 'm',"
        " 'right': {'position': ['x', 'y', 'z'], 'euler': ['pitch', 'yaw', 'roll']}},"
        " 'items': [{'id': 'ball', 'kind': 'prop', 'rotation': [30, 60, 90]}]");
    const char *const ids[] = {"right", "ball"};
    for (size_t index = 0; index < VR_COUNT_OF(ids); index++) {
        Axes axes = quat_axes(row_rotation(row_at_tick(played, ids[index], 0)));
        assert_vec3_near(axes.forward, (Vec3){0.75, -0.5, 0.433}, 1e-3);
        assert_vec3_near(axes.up, (Vec3){-0.5, 0, 0.866}, 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_write_lost_tracking_is_a_reported_gap),
        cmocka_unit_test(euler_angles_turn_in_the_order_of_unity_in_tracks_and_scenarios),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
