/* Turrets and their schedule. */
#include "core/model/shots.h"
#include "tests/saber/duel.h"
#include "tests/support/program.h"

static const Vec3 head = {0, 2.25, -0.6};

static Played *face(const char *keys_of_scenario, const char *settings)
{
    VrKeyframes keys = windmill_keys(90, 0, 0);
    vr_key_move(&keys, VR_HEAD, 10, head, VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play(formatted("{%s}", keys_of_scenario), track, settings);
}

TEST(a_turret_fires_once_in_each_interval_while_the_track_lasts)
{
    const char *turret = "'turrets': [{'id': 'gun', 'position': [0, 2, 60], 'start': 0,"
                         " 'interval': 0.5, 'jitter': 0.9, 'spread': 0.1}]";
    g_autoptr(Played) played = face(turret, NULL);
    assert_int_equal(count_events(played, VR_EVENT_FIRE), 20);
    for (int shot = 0; shot < 20; shot++) {
        const VrEvent *fire = nth_event(played, VR_EVENT_FIRE, shot);
        assert_between(fire->time, 0.5 * shot, 0.5 * (shot + 0.9) + 1.0 / 90);
        assert_near(vec3_length(fire->velocity), 12, 1e-9);
        assert_between(vec3_angle(fire->velocity, (Vec3){0, 0, -1}), 0, 0.1 / 60.6);
    }
    /* The last bolts arrive after the track's end. */
    assert_near(measured(played, VR_MEASURE_BOLTS_TAKEN), 20, 0);
    assert_near(measured(played, VR_MEASURE_DEFLECT_RATE), 0, 0);
    assert_int_equal(played->last_tick, nth_event(played, VR_EVENT_HIT_TAKEN, 19)->tick);

    g_autoptr(Played) reseeded = face(turret, "turrets.gun.seed=1");
    assert_true(reseeded->hash != played->hash);
}

TEST(shots_can_be_known_beforehand_at_any_rate)
{
    const double rates[] = {1, 37, 500};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(Played) played =
            face("'turrets': [{'id': 'gun', 'position': [3, 2, 6], 'start': 9.5, 'interval': 0.02,"
                 " 'jitter': 1, 'shots': 100}]",
                 formatted("physics.rate=%g", rates[i]));
        const VrScene *scene = scenario_model(played->scenario, NULL).scene;
        assert_int_equal(count_events(played, VR_EVENT_FIRE), 100);
        for (int shot = 0; shot < 100; shot++) {
            const VrEvent *fire = nth_event(played, VR_EVENT_FIRE, shot);
            assert_int_equal(fire->tick, tick_at(played, vr_shot_time(scene, 0, shot)));
            assert_vec3_near(fire->velocity,
                             vr_aim_shot(scene, 0, shot, fire->time, head, 1).velocity, 1e-9);
        }
    }
}

TEST(a_turret_stops_when_its_own_bolts_have_killed_its_mount)
{
    const char *bounces[] = {"saber.bounce=1", "saber.bounce=0.2"};
    for (size_t i = 0; i < G_N_ELEMENTS(bounces); i++) {
        g_autoptr(Played) played = face(
            "'items': [" SABER "], 'targets': [{'id': 'remote', 'shape': 'sphere', 'radius':"
            " 0.1, 'health': 2, 'spawn': 2.5, 'position': [0, 2, 2]}], 'turrets': [{'id': 'gun',"
            " 'on': 'remote', 'interval': 2, 'jitter': 0, 'spread': 0, 'shots': 1000}]",
            bounces[i]);
        assert_near(nth_event_of(played, VR_EVENT_FIRE, "remote", 0)->time, 3, 1e-9);
        assert_near(measured(played, VR_MEASURE_BOLTS_FIRED), 2, 0);
        assert_near(measured(played, VR_MEASURE_BOLTS_RETURNED), 2, 0);
        only_event_of(played, VR_EVENT_KILL, "remote");
        assert_int_equal(played->last_tick, 900);
    }
}

TEST(a_turret_on_an_unknown_target_is_refused)
{
    scratch_json("gun.json", "{'version': 1, 'targets': [{'id': 'remote'}],"
                             " 'turrets': [{'id': 'gun', 'on': 'remot'}]}");
    assert_refused(run_vrsim("run", "gun.json"), "gun.json", "remot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turret_fires_once_in_each_interval_while_the_track_lasts),
        cmocka_unit_test(shots_can_be_known_beforehand_at_any_rate),
        cmocka_unit_test(a_turret_stops_when_its_own_bolts_have_killed_its_mount),
        cmocka_unit_test(a_turret_on_an_unknown_target_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
