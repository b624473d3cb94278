/* Plays of Beat Saber that the MetaGuard project published, against the cuts that the game logged.
 * Each cut is a thin wire that flies at the player. */
#include "tests/support/play.h"

enum { TARGET, HAND, TIME, TIP_SPEED, COLUMNS };

typedef struct {
    int cuts;
    int agreeing;  /* by the same hand, in the game's step or a neighbouring one */
    int same_step; /* each of these has the logged speed */
} Agreement;

static const VrEvent *first_hit(const Played *played, const VrScene *scene, const char *id)
{
    int target = vr_find_target(scene, id);
    for (size_t i = 0; i < played->events.list.count; i++) {
        const VrEvent *event = &played->events.list.at[i];
        if (event->type == VR_EVENT_HIT && event->other.index == target) {
            return event;
        }
    }
    return NULL;
}

static void compare_cut(const VrTrack *track, const VrEvent *hit, char **cells,
                        Agreement *agreement)
{
    agreement->cuts++;
    if (!hit || !g_str_equal(vr_device_names[hit->hand], cells[HAND])) {
        return;
    }
    /* The log's times are rounded. */
    size_t frame = vr_track_sample_at(track, g_ascii_strtod(cells[TIME], NULL) + 1e-3);
    const double *times = track->times;
    agreement->agreeing += hit->time > times[frame - 2] && hit->time <= times[frame + 1];
    if (hit->time > times[frame - 1] && hit->time < times[frame]) {
        agreement->same_step++;
        assert_near(hit->numbers[0], g_ascii_strtod(cells[TIP_SPEED], NULL), 0.01);
    }
}

static Agreement compare_play(const char *name, const char *settings)
{
    const char *stem = formatted("%s/%s", shared_path("data/beatsaber"), name);
    GError *error = NULL;
    g_autoptr(VrTrack) track = track_read(formatted("%s.bsor", stem), NULL, NULL, &error);
    assert_no_error(error);
    g_autoptr(Played) played = play_file(formatted("%s.scenario.json", stem), track, settings);
    const VrScene *scene = scenario_model(played->scenario, track).scene;

    Agreement agreement = {0};
    g_auto(GStrv) lines = g_strsplit(file_text(formatted("%s.cuts.csv", stem)), "\n", -1);
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, ",", -1);
        assert_true(g_strv_length(cells) >= COLUMNS);
        compare_cut(track, first_hit(played, scene, cells[TARGET]), cells, &agreement);
    }
    print_message("%s %s: %d of %d cuts agree, %d in the very step\n", name, settings,
                  agreement.agreeing, agreement.cuts, agreement.same_step);
    return agreement;
}

static void check_play(const char *name, int cuts, double expected_share)
{
    Agreement usual = compare_play(name, "");
    assert_int_equal(usual.cuts, cuts);
    assert_near((double)usual.agreeing / cuts, expected_share, 0.01);
    assert_true(usual.same_step > cuts / 3);
    assert_int_equal(compare_play(name, "physics.rate=30").agreeing, usual.agreeing);
}

/* The shares are those of the independent swept test that comes with the plays. */
TEST(the_blades_make_the_cuts_that_the_game_logged)
{
    check_play("play1", 406, 0.966);
    check_play("play2", 241, 0.988);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_blades_make_the_cuts_that_the_game_logged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
