/* The estimators against results that were worked out independently from the toolkits' sources. */
#include "core/player/release.h"
#include "sim/formats/track/read.h"
#include "tests/support/files.h"

static void set_param(VrParams *params, const char *key, const char *text)
{
    const VrParamInfo *info = vr_find_param(key);
    assert_non_null(info);
    double value = g_ascii_strtod(text, NULL);
    if (info->words) {
        int index = 0;
        while (info->words[index] && !g_str_equal(info->words[index], text)) {
            index++;
        }
        value = index;
    }
    assert_true(vr_set_param(params, info, value));
}

static VrHold first_hold(const VrTrack *track)
{
    VrHold hold = {.hand = VR_RIGHT, .grip = POSE_IDENTITY};
    while (!vr_track_is_down(track, VR_RIGHT, hold.pickup, VR_TRIGGER)) {
        hold.pickup++;
    }
    hold.release = hold.pickup;
    while (vr_track_is_down(track, VR_RIGHT, hold.release, VR_TRIGGER)) {
        hold.release++;
    }
    return hold;
}

static Vec3 vector_from(char *const *cells)
{
    return (Vec3){g_ascii_strtod(cells[0], NULL), g_ascii_strtod(cells[1], NULL),
                  g_ascii_strtod(cells[2], NULL)};
}

/* A row is a track, an estimator, perhaps settings, and then the velocity and the spin. */
static void check_row(const char *folder, const char *row)
{
    g_auto(GStrv) cells = g_strsplit(row, ",", -1);
    char *const *numbers = cells + g_strv_length(cells) - 6;
    VrParams params = vr_default_params();
    set_param(&params, "throw.estimator", cells[1]);
    g_auto(GStrv) settings = g_strsplit_set(numbers > cells + 2 ? cells[2] : "", " =", -1);
    for (char **setting = settings; *setting; setting += 2) {
        set_param(&params, setting[0], setting[1]);
    }
    g_autoptr(VrTrack) track = track_read(formatted("%s/%s", folder, cells[0]), NULL, NULL, NULL);
    assert_non_null(track);
    VrHold hold = first_hold(track);
    Velocity found = vr_estimate_release(&params, track, &hold).velocity;
    check_vec3_near(found.linear, vector_from(numbers), 1e-5, row, __FILE__, __LINE__);
    check_vec3_near(found.angular, vector_from(numbers + 3), 1e-5, row, __FILE__, __LINE__);
}

static void check_table(const char *name)
{
    const char *folder = shared_path("cases/estimators");
    g_auto(GStrv) rows = g_strsplit(file_text(formatted("%s/%s", folder, name)), "\n", -1);
    int count = 0;
    for (char **row = rows + 1; *row && **row; row++, count++) {
        check_row(folder, *row);
    }
    assert_true(count >= 3 * VR_ESTIMATOR_COUNT);
}

TEST(every_estimator_matches_at_its_defaults)
{
    check_table("expected.csv");
}

TEST(other_settings_a_short_hold_and_a_stall_match)
{
    check_table("variants.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_estimator_matches_at_its_defaults),
        cmocka_unit_test(other_settings_a_short_hold_and_a_stall_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
