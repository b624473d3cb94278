/* Bolts against blades and trails. */
#include "core/math/random.h"
#include "tests/saber/duel.h"

#define NO_TRAIL "saber.trailSamples=0"
#define REMOTE \
    "'targets': [{'id': 'remote', 'shape': 'sphere', 'radius': 0.1, 'position': [0, 2.4, 3]}],"

static const Vec3 sweet_spot = {0, 2.4, 0};
static const double bolt_radius = 0.01;

/* A bolt that starts at time 0, and would be at `point` at `time`. `more` are further keys. */
static Played *fire_through(Vec3 point, double time, Vec3 velocity, const VrTrack *track,
                            const char *more, const char *settings)
{
    return play(formatted("{%s 'items': [" SABER "], 'launches': [{'id': 'bolt', 'kind': 'bolt',"
                          " 'lifetime': 1, 'position': %s, 'velocity': %s}]}",
                          more, vector_text(vec3_add_scaled(point, velocity, -time)),
                          vector_text(velocity)),
                track, settings);
}

TEST(a_bolt_that_meets_a_still_blade_square_on_comes_straight_back)
{
    const double speeds[] = {0.5, 12, 300, 20000};
    for (size_t i = 0; i < G_N_ELEMENTS(sample_rates) * G_N_ELEMENTS(speeds); i++) {
        double rate = sample_rates[i / G_N_ELEMENTS(speeds)];
        double speed = speeds[i % G_N_ELEMENTS(speeds)];
        g_autoptr(VrTrack) track = windmill(rate, 0, 0);
        g_autoptr(Played) played =
            fire_through(sweet_spot, 0.31, (Vec3){0, 0, -speed}, track, "",
                         formatted("physics.rate=%g saber.bounce=0.5", rate));
        const VrEvent *deflection = only_event_of(played, VR_EVENT_DEFLECT, "saber");
        double reach = blade_radius + bolt_radius;
        double time = 0.31 - reach / speed;
        assert_near(deflection->time, time, 1e-6);
        assert_vec3_near(deflection->velocity, (Vec3){0, 0, speed / 2}, 1e-6 * speed);
        double later = (double)tick_at(played, 0.6) / rate;
        assert_near(row_position(row_at(played, "bolt", 0.6)).z, reach + speed / 2 * (later - time),
                    1e-6 * speed);
    }
}

TEST(a_bolt_midway_between_two_poses_of_a_fast_blade_is_deflected_once)
{
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sample_rates); i++) {
        double rate = sample_rates[i / 2];
        double midway = (floor(0.5 * rate) + 0.5) / rate;
        g_autoptr(VrTrack) track = windmill(rate, 20, midway);
        g_autoptr(Played) played =
            fire_through(sweet_spot, midway, (Vec3){0, 0, -30}, track, "", i % 2 ? NO_TRAIL : "");
        const VrEvent *deflection = only_event(played, VR_EVENT_DEFLECT);
        assert_string_equal(deflection->word, "blade");
        assert_true(deflection->velocity.z > 0);
        assert_near(vec3_length(deflection->velocity), 30, 1e-9);
    }
}

TEST(no_bolt_passes_through_a_blade_or_bounces_twice_at_any_speeds)
{
    VrRandom random = vr_random_stream(8, 0, 0);
    for (int trial = 0; trial < 200; trial++) {
        double rate = vr_random_uniform(&random, 30, 144);
        double physics_rate = vr_random_uniform(&random, 30, 144);
        double spin = vr_random_uniform(&random, -60, 60);
        double moment = vr_random_uniform(&random, 0.3, 0.6);
        double speed = vr_pow(10, vr_random_uniform(&random, 0.5, 4));
        double height = vr_random_uniform(&random, 1.6, 2.5);
        double sideways = vr_random_uniform(&random, -0.5, 0.5);
        double upward = vr_random_uniform(&random, -0.5, 0.5);
        g_autoptr(VrTrack) track = windmill(rate, spin, moment);
        g_autoptr(Played) played = fire_through(
            (Vec3){0, height, 0}, moment, vec3_scale((Vec3){sideways, upward, -1}, speed), track,
            "", formatted("physics.rate=%g %s", physics_rate, trial % 2 ? NO_TRAIL : ""));
        assert_true(only_event(played, VR_EVENT_DEFLECT)->time <= moment);
    }
}

TEST(a_blade_that_overtakes_the_bolt_deflects_it_once)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_turn(&keys, VR_RIGHT, 0, upright(), VR_LINEAR);
    key_steady_move(&keys, VR_RIGHT, hilt, (Vec3){0, 0, 20});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        fire_through(sweet_spot, RELEASE_TIME, (Vec3){0, 0, -2}, track, "", NULL);
    assert_vec3_near(only_event(played, VR_EVENT_DEFLECT)->velocity, (Vec3){0, 0, 2}, 1e-6);
}

TEST(a_bolt_goes_to_and_fro_between_two_still_blades)
{
    VrKeyframes keys = windmill_keys(90, 0, 0);
    vr_key_pose(&keys, VR_LEFT, 0, (Pose){{0, 1.5, 0.56}, upright()}, VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play(
        "{'items': [" SABER ", {'id': 'other', 'kind': 'saber', 'heldBy': 'left', 'lit': true}],"
        " 'duration': 0.1, 'launches': [{'kind': 'bolt', 'position': [0, 2, 0.28], 'velocity':"
        " [0, 0, 100]}]}",
        track, NULL);
    assert_int_equal(count_events(played, VR_EVENT_DEFLECT), 20);
    assert_near(measured(played, VR_MEASURE_BOLTS_DEFLECTED), 1, 0);
}

TEST(only_a_deflected_bolt_hits_a_target_even_within_the_same_tick)
{
    g_autoptr(VrTrack) track = windmill(90, 0, 0);
    g_autoptr(Played) played =
        fire_through(sweet_spot, 0.05, (Vec3){0, 0, -100}, track, REMOTE, "physics.rate=10");
    const VrEvent *hit = only_event_of(played, VR_EVENT_HIT, "remote");
    assert_near(hit->time, (4.97 + 2.86) / 100, 1e-6);
    assert_int_equal(hit->hand, VR_RIGHT);
    assert_near(measured(played, VR_MEASURE_BOLTS_FIRED), 1, 0);
    assert_near(measured(played, VR_MEASURE_BOLTS_RETURNED), 1, 0);
    assert_near(measured(played, VR_MEASURE_DEFLECT_RATE), 1, 0);
}

TEST(whatever_comes_first_in_a_tick_stops_a_bolt)
{
    for (int side = -1; side <= 1; side += 2) {
        VrKeyframes keys = windmill_keys(90, 0, 0);
        g_autoptr(VrTrack) alone = windmill(90, 0, 0);
        vr_key_move(&keys, VR_HEAD, 0, (Vec3){0, 2.4, 0.5 * side}, VR_LINEAR);
        g_autoptr(VrTrack) with_head = vr_keyframes_finish(&keys);
        const char *wall = formatted("'world': [{'id': 'wall', 'shape': 'box', 'size': [1, 9, 0.1],"
                                     " 'position': [0, 0, %g]}],",
                                     0.5 * side);
        const Vec3 velocity = {0, 0, -1000};
        g_autoptr(Played) walled = fire_through(sweet_spot, 0.005, velocity, alone, wall, NULL);
        g_autoptr(Played) manned = fire_through(sweet_spot, 0.005, velocity, with_head, "", NULL);
        assert_int_equal(count_events(walled, VR_EVENT_DEFLECT), side < 0);
        assert_int_equal(count_events_of(walled, VR_EVENT_IMPACT, "bolt"), side > 0);
        assert_near(measured(manned, VR_MEASURE_BOLTS_DEFLECTED), side < 0, 0);
        assert_near(measured(manned, VR_MEASURE_BOLTS_TAKEN), side > 0, 0);
    }
}

/* The bolt comes just after a sample, where the blade was `lag` samples before that one. */
static size_t trail_deflections(VrKeyframes *keys, double lag, const char *settings)
{
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    g_autoptr(Played) played =
        fire_through(sweet_spot, 0.5 + lag / 100 + 0.002, (Vec3){0, 0, -100}, track, "", settings);
    size_t count = count_events(played, VR_EVENT_DEFLECT);
    if (count > 0) {
        assert_string_equal(only_event(played, VR_EVENT_DEFLECT)->word, "trail");
        assert_vec3_near(only_event(played, VR_EVENT_DEFLECT)->velocity, (Vec3){0, 0, 100}, 1e-6);
    }
    return count;
}

TEST(the_trail_reaches_back_to_the_last_sample_on_its_stride)
{
    const struct {
        const char *settings;
        int reach;
    } trails[] = {{"", 9},
                  {"saber.trailStride=1", 11},
                  {"saber.trailSamples=7", 6},
                  {"saber.trailSpeed=6.1", 0},
                  {NO_TRAIL, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(trails); i++) {
        for (int lag = 1; lag < 14; lag++) {
            VrKeyframes keys = windmill_keys(100, 6, 0.505);
            assert_int_equal(trail_deflections(&keys, lag + 0.5, trails[i].settings),
                             lag <= trails[i].reach);
        }
    }
}

TEST(the_trail_joins_the_blade_and_does_not_run_ahead_of_it)
{
    for (int side = -1; side <= 1; side += 2) {
        VrKeyframes keys = windmill_keys(10, 6, 0.552);
        assert_int_equal(trail_deflections(&keys, 5 + 2 * side, ""), side > 0);
    }
}

TEST(repeated_samples_do_not_shorten_the_trail)
{
    g_autoptr(VrTrack) plain = windmill(100, 6, 0.505);
    g_autoptr(VrTrack) doubled = vr_track_new(2 * plain->count);
    vr_track_add_device(doubled, VR_RIGHT);
    for (size_t sample = 0; sample < doubled->count; sample++) {
        doubled->times[sample] = plain->times[sample / 2];
        doubled->devices[VR_RIGHT].poses[sample] = plain->devices[VR_RIGHT].poses[sample / 2];
    }
    vr_track_finish(doubled);
    g_autoptr(Played) played =
        fire_through(sweet_spot, 0.597, (Vec3){0, 0, -100}, doubled, "", NULL);
    assert_string_equal(only_event(played, VR_EVENT_DEFLECT)->word, "trail");
}

TEST(the_trail_ends_at_a_gap)
{
    VrKeyframes keys = windmill_keys(100, 6, 0.505);
    vr_key_lose(&keys, VR_RIGHT, 0.495, 0.525);
    assert_int_equal(trail_deflections(&keys, 6, ""), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bolt_that_meets_a_still_blade_square_on_comes_straight_back),
        cmocka_unit_test(a_bolt_midway_between_two_poses_of_a_fast_blade_is_deflected_once),
        cmocka_unit_test(no_bolt_passes_through_a_blade_or_bounces_twice_at_any_speeds),
        cmocka_unit_test(a_blade_that_overtakes_the_bolt_deflects_it_once),
        cmocka_unit_test(a_bolt_goes_to_and_fro_between_two_still_blades),
        cmocka_unit_test(only_a_deflected_bolt_hits_a_target_even_within_the_same_tick),
        cmocka_unit_test(whatever_comes_first_in_a_tick_stops_a_bolt),
        cmocka_unit_test(the_trail_reaches_back_to_the_last_sample_on_its_stride),
        cmocka_unit_test(the_trail_joins_the_blade_and_does_not_run_ahead_of_it),
        cmocka_unit_test(repeated_samples_do_not_shorten_the_trail),
        cmocka_unit_test(the_trail_ends_at_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
