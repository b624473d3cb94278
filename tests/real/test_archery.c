/* 288 shots by twelve people, recorded by Liebers and colleagues (CHI 2021), against the arrows
 * that their game really shot. */
#include "tests/support/play.h"

enum { FILE_NAME, DIRECTION_X, DIRECTION_Y, DIRECTION_Z, SPEED, COLUMNS };

static VrTrack *read_shot(const char *name, const TrackFormat *format)
{
    const char *plain = formatted("%s/%s", shared_path("data/archery"), name);
    GError *error = NULL;
    VrTrack *track =
        track_read(g_file_test(plain, G_FILE_TEST_EXISTS) ? plain : formatted("%s.zst", plain),
                   format, NULL, &error);
    assert_no_error(error);
    return track;
}

static bool agrees(Vec3 velocity, char **cells)
{
    double logged[COLUMNS] = {0};
    for (int column = DIRECTION_X; column < COLUMNS; column++) {
        logged[column] = g_ascii_strtod(cells[column], NULL);
    }
    Vec3 direction = {logged[DIRECTION_X], logged[DIRECTION_Y], logged[DIRECTION_Z]};
    return vr_degrees(vec3_angle(velocity, direction)) <= 0.5 &&
           fabs(vec3_length(velocity) - logged[SPEED]) <= 0.3;
}

TEST(arrows_leave_as_they_did_in_the_game)
{
    const char *path = shared_path("data/archery/archery.scenario.json");
    g_auto(GStrv) lines = g_strsplit(file_text(shared_path("data/archery/launches.csv")), "\n", -1);
    GError *error = NULL;
    g_autoptr(Scenario) scenario = scenario_load(path, &error);
    assert_no_error(error);

    int shots = 0;
    int agreeing = 0;
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, ",", -1);
        assert_true(g_strv_length(cells) >= COLUMNS);
        g_autoptr(VrTrack) track = read_shot(cells[FILE_NAME], scenario_track_format(scenario));
        g_autoptr(Played) played = play_file(path, track, NULL);
        shots++;
        agreeing +=
            played->attempts.count == 1 && agrees(only_attempt(played)->release_velocity, cells);
    }
    print_message("%d of %d arrows are within 0.5 degrees and 0.3 m/s\n", agreeing, shots);
    assert_int_equal(shots, 284);
    assert_true(agreeing >= 0.95 * shots);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_leave_as_they_did_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
