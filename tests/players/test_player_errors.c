/* How synthetic players move and err. */
#include "core/math/random.h"
#include "core/synth/person.h"
#include "tests/players/acting.h"

#define AHEAD "'position': [0, 1.4, 10]"
#define DUEL \
    "{'players': [{'model': 'duelist', 'attempts': 20}]," \
    " 'items': [{'id': 'saber', 'kind': 'saber', 'heldBy': 'right'}]," \
    " 'turrets': [{'id': 'a', 'position': [1, 2, 8], 'interval': 2, 'jitter': 0.1, 'shots': 10}," \
    " {'id': 'b', 'position': [-6, 1, 5], 'interval': 2, 'jitter': 0.1, 'shots': 10, 'start': " \
    "2}]}"

TEST(errors_are_normal_independent_and_centred_in_every_round)
{
    enum { COUNT = 20000 };
    VrParams params = vr_default_params();
    VrPerson person = {.params = &params, .seed = 5};
    double squares = 0;
    double products = 0;
    double beyond = 0;
    double round_sum = 0;
    double round_squares = 0;
    for (int attempt = 0; attempt < COUNT; attempt++) {
        double error = vr_error(&person, attempt, 0);
        squares += error * error;
        products += error * vr_error(&person, attempt, 1);
        beyond += fabs(error) > 1.96;
        round_sum += error;
        if (attempt % 10 == 9) {
            round_squares += round_sum * round_sum;
            round_sum = 0;
        }
    }
    assert_near(squares / COUNT, 1, 0.03);
    assert_near(products / COUNT, 0, 0.03);
    assert_near(beyond / COUNT, 0.05, 0.005);
    assert_between(round_squares / COUNT, 0, 0.06); /* 1 for independent draws */
}

static double spread_right(const char *model, const char *item, const char *settings)
{
    g_autoptr(Played) played = act(range_of(model, 20, item, AHEAD), settings);
    return spread_of(played, error_right).deviation;
}

TEST(the_spread_follows_the_skill_and_the_effort)
{
    double middling = spread_right("archer", BOW, "");
    assert_near(middling, 9.4 * vr_radians(0.9), 0.03);
    assert_near(spread_right("archer", BOW, "player.skill=0") / middling, sqrt(10), 0.2);
    assert_near(spread_right("archer", BOW, "player.skill=1") / middling, sqrt(0.1), 0.03);
    assert_true(spread_right("thrower", AXE, "") >
                1.3 * spread_right("thrower", AXE, "throw.forceMultiplier=3"));
}

TEST(every_setting_meets_the_same_errors_and_another_seed_others)
{
    const char *json = range_of("thrower", 10, AXE, AHEAD);
    g_autoptr(Played) plain = act(json, "");
    g_autoptr(Played) other = act(json, "throw.forceMultiplier=2 players.p.attempts=13");
    g_autoptr(Played) reseeded = act(json, "player.seed=2");
    double apart = 0;
    for (int number = 1; number <= 10; number++) {
        double error = attempt_numbered(plain, number)->error_right;
        assert_near(attempt_numbered(other, number)->error_right, 0.72 * error, 0.04);
        apart += fabs(attempt_numbered(reseeded, number)->error_right - error) / 10;
    }
    assert_true(apart > 0.2);
}

static double mean_up(const VrTrack *track, const char *json, const char *settings)
{
    g_autoptr(Played) played = play(json, track, settings);
    return spread_of(played, error_up).mean;
}

TEST(throws_are_centred_only_near_the_multiplier_that_they_were_made_for)
{
    const char *json = range_of("thrower", 40, AXE, AHEAD);
    for (int seed = 1; seed <= 4; seed++) {
        VrRandom random = vr_random_stream(seed, 0, 0);
        double hidden = vr_random_uniform(&random, 0.9, 2.5);
        g_autoptr(VrTrack) track =
            track_of(json, formatted("player.seed=%d throw.forceMultiplier=%g", seed, hidden));
        assert_true(mean_up(track, json, formatted("throw.forceMultiplier=%g", 0.98 * hidden)) < 0);
        assert_true(mean_up(track, json, formatted("throw.forceMultiplier=%g", 1.02 * hidden)) > 0);
    }
}

TEST(shots_are_centred_only_near_the_offset_that_they_were_made_for)
{
    const char *json = range_of("archer", 40, BOW, AHEAD);
    g_autoptr(VrTrack) track = track_of(json, "bow.offsetX=0.03 bow.offsetY=-0.02");
    g_autoptr(Played) less = play(json, track, "bow.offsetX=0.027 bow.offsetY=-0.023");
    g_autoptr(Played) more = play(json, track, "bow.offsetX=0.033 bow.offsetY=-0.017");
    assert_true(spread_of(less, error_right).mean > 0 && spread_of(less, error_up).mean > 0);
    assert_true(spread_of(more, error_right).mean < 0 && spread_of(more, error_up).mean < 0);
}

static void assert_human(const char *json, const char *settings, double top_speed)
{
    g_autoptr(VrTrack) track = track_of(json, settings);
    for (size_t sample = 1; sample < track->count; sample++) {
        Vec3 neck = vec3_add_scaled(track->devices[VR_HEAD].poses[sample].position, VEC3_UP, -0.2);
        for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
            const Pose *pose = &track->devices[hand].poses[sample];
            assert_between(vec3_distance(pose->position, neck), 0.05, 1.15);
            assert_between(90 * vec3_distance(pose->position, pose[-1].position), 0, top_speed);
        }
    }
}

TEST(hands_stay_within_the_reach_and_speed_of_an_arm)
{
    assert_human(range_of("thrower", 20, AXE, AHEAD), "player.skill=0 targets.t.z=500", 18.3);
    assert_human(range_of("thrower", 20, AXE, AHEAD), "throw.forceMultiplier=3", 6);
    assert_human(range_of("archer", 20, BOW, AHEAD), "player.skill=0 bow.offsetZ=0.9", 3);
    assert_human(DUEL, "", 6);
}

static double deflect_rate(const char *settings)
{
    g_autoptr(Played) played = act(DUEL, settings);
    assert_near(measured(played, VR_MEASURE_BOLTS_FIRED), 20, 0);
    return measured(played, VR_MEASURE_DEFLECT_RATE);
}

TEST(a_duelist_lights_the_saber_and_parries_as_skill_time_and_trail_allow)
{
    assert_near(deflect_rate("player.skill=1"), 1, 0);
    assert_near(deflect_rate("player.skill=1 rig.yaw=70 rig.scale=0.8 rig.x=1 "
                             "items.saber.heldBy=left saber.length=0.8"),
                1, 0);
    assert_between(deflect_rate("player.skill=0"), 0.1, 0.7);
    assert_true(deflect_rate("saber.trailSamples=0") < deflect_rate("") - 0.3);
    assert_between(deflect_rate("player.skill=1 turrets.a.speed=60 turrets.b.speed=60"), 0.1, 0.5);
}

TEST(a_duelist_parries_launched_bolts_that_come_near)
{
    g_autoptr(Played) played =
        act("{'players': [{'model': 'duelist'}],"
            " 'items': [{'id': 'saber', 'kind': 'saber', 'heldBy': 'right', 'lit': true}],"
            " 'launches': [{'id': 'wide', 'kind': 'bolt', 'time': 0.5, 'position': [4, 1.3, 9],"
            " 'velocity': [0, 0, -10], 'lifetime': 2}, {'id': 'near', 'kind': 'bolt', 'time': 1,"
            " 'position': [0.2, 1.3, 9], 'velocity': [0, 0, -10], 'lifetime': 2}]}",
            "player.skill=1");
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_DEFLECT)->item), "near");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_are_normal_independent_and_centred_in_every_round),
        cmocka_unit_test(the_spread_follows_the_skill_and_the_effort),
        cmocka_unit_test(every_setting_meets_the_same_errors_and_another_seed_others),
        cmocka_unit_test(throws_are_centred_only_near_the_multiplier_that_they_were_made_for),
        cmocka_unit_test(shots_are_centred_only_near_the_offset_that_they_were_made_for),
        cmocka_unit_test(hands_stay_within_the_reach_and_speed_of_an_arm),
        cmocka_unit_test(a_duelist_lights_the_saber_and_parries_as_skill_time_and_trail_allow),
        cmocka_unit_test(a_duelist_parries_launched_bolts_that_come_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
