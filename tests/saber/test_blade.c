/* Ignition, cuts and burn marks. */
#include "core/math/random.h"
#include "tests/saber/duel.h"

#define UNLIT "{'id': 'saber', 'kind': 'saber', 'heldBy': 'right'}"
#define THIN "saber.radius=0.001"

/* Across the plane of the windmill, 0.9 m above the hilt. */
#define WIRE \
    "{'id': 'wire', 'shape': 'capsule', 'radius': 0.001, 'height': 0.3, 'rotation': [90, 0, 0]," \
    " 'position': [0, 2.4, 0]}"

static Played *play_targets(const char *targets, VrKeyframes *keys, const char *settings)
{
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    return play(formatted("{'items': [" SABER "], 'targets': [%s]}", targets), track, settings);
}

static double extension_at(const Played *played, double time)
{
    return row_field(row_at(played, "saber", time), VR_FIELD_BLADE);
}

static VrKeyframes still_keys(void)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_RIGHT, 3, hilt, VR_LINEAR);
    return keys;
}

TEST(the_button_extends_and_retracts_the_blade_from_where_it_is)
{
    VrKeyframes keys = still_keys();
    const double presses[] = {0.2, 1, 1.2};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        vr_key_press(&keys, VR_RIGHT, VR_PRIMARY, presses[i], presses[i] + 0.05);
    }
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'items': [" UNLIT "], 'targets': [{'id': 'ball', 'shape': 'sphere', 'radius': 0.03,"
             " 'position': [0, 1.5, 0.8]}]}",
             track, "saber.extendTime=0.4");
    const double expected[][2] = {{0.2, 0}, {0.3, 0.25}, {0.6, 1}, {1.2, 0.5}, {1.3, 0.75}, {2, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        assert_near(extension_at(played, expected[i][0]), expected[i][1], 1e-9);
    }
    assert_int_equal(count_events(played, VR_EVENT_IGNITE), 2);
    assert_near(only_event(played, VR_EVENT_RETRACT)->time, 1, 1e-9);
    assert_int_equal(count_events(played, VR_EVENT_HIT), 2);
    assert_near(nth_event(played, VR_EVENT_HIT, 0)->time, 0.5, 1.01 / 90);
}

TEST(dropping_turns_it_off_and_a_hand_over_does_not)
{
    VrKeyframes keys = still_keys();
    vr_key_move(&keys, VR_LEFT, 0, hilt, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, 1);
    vr_key_press(&keys, VR_LEFT, VR_TRIGGER, 0.5, 2);
    g_autoptr(Played) played = play_targets("", &keys, NULL);
    assert_near(extension_at(played, 1.9), 1, 0);
    assert_near(extension_at(played, 2), 0, 0);
    assert_near(only_event(played, VR_EVENT_RETRACT)->time, 2, 1e-9);
    assert_int_equal(only_event(played, VR_EVENT_RETRACT)->hand, VR_LEFT);
}

TEST(a_thin_wire_is_cut_once_at_the_same_moment_at_any_rates)
{
    VrRandom random = vr_random_stream(4, 0, 0);
    for (int trial = 0; trial < 60; trial++) {
        double rate = sample_rates[trial % G_N_ELEMENTS(sample_rates)];
        double spin = vr_random_uniform(&random, 1, 10);
        double moment = vr_random_uniform(&random, 0.45, 0.55);
        double physics_rate = vr_random_uniform(&random, 10, 300);
        VrKeyframes keys = windmill_keys(rate, spin, moment);
        g_autoptr(Played) played =
            play_targets(WIRE, &keys, formatted(THIN " physics.rate=%g", physics_rate));
        const VrEvent *hit = only_event_of(played, VR_EVENT_HIT, "wire");
        assert_near(hit->time, moment - asin(0.002 / 0.9) / spin, 1e-6);
        assert_near(hit->numbers[0], 2 * sin(spin / rate / 2) * rate, 1e-6);
        assert_int_equal(hit->hand, VR_RIGHT);
        assert_int_equal(hit->attempt, 0);
        assert_near(measured(played, VR_MEASURE_CUT_RATE), 1, 0);
    }
}

TEST(each_turn_of_the_blade_is_a_pass_of_its_own)
{
    VrKeyframes keys = windmill_keys(90, 8 * VR_PI, 0.1);
    g_autoptr(Played) played =
        play_targets("{'id': 'big', 'shape': 'sphere', 'radius': 0.5, 'position': [0, 2.4, 0]},"
                     "{'id': 'far', 'shape': 'sphere', 'radius': 0.5, 'position': [0, 2.4, 5]}",
                     &keys, NULL);
    assert_int_equal(count_events(played, VR_EVENT_HIT), 4);
    assert_near(measured(played, VR_MEASURE_CUT_RATE), 0.5, 0);
}

TEST(a_blade_that_trembles_on_a_surface_makes_one_pass)
{
    VrKeyframes keys = still_keys();
    keys.tremor = 0.001;
    g_autoptr(Played) played = play_targets(
        "{'id': 'wall', 'shape': 'box', 'size': [1, 1, 1], 'position': [0, 1.5, 1.52]}", &keys,
        NULL);
    assert_int_equal(count_events(played, VR_EVENT_HIT), 1);
}

TEST(a_fast_wire_is_cut_only_if_the_blade_is_there_as_it_goes_by)
{
    for (int milliseconds = -6; milliseconds <= 6; milliseconds++) {
        double crossing = 0.505 + milliseconds / 1000.0;
        VrKeyframes keys = windmill_keys(30, 10, 0.505);
        g_autoptr(Played) played = play_targets(
            formatted(
                "{'id': 'wire', 'shape': 'capsule', 'radius': 0.001, 'height': 0.3, 'rotation':"
                " [90, 0, 0], 'spawn': %.17g, 'despawn': %.17g, 'path': [{'time': %.17g,"
                " 'position': [0, 2.4, 0.6]}, {'time': %.17g, 'position': [0, 2.4, -0.6]}]}",
                crossing - 0.01, crossing + 0.01, crossing - 0.01, crossing + 0.01),
            &keys, THIN " physics.rate=30");
        /* At 60 m/s it lies in the blade's plane for 2.5 ms either side of the crossing. */
        assert_int_equal(count_events(played, VR_EVENT_HIT), abs(milliseconds) <= 2);
    }
}

TEST(nothing_is_swept_across_a_gap_or_a_jump_of_the_rig)
{
    VrKeyframes lost = windmill_keys(90, 5, 0.5);
    vr_key_lose(&lost, VR_RIGHT, 0.45, 0.55);
    g_autoptr(Played) gap = play_targets(WIRE, &lost, NULL);
    assert_int_equal(count_events(gap, VR_EVENT_HIT), 0);

    for (int by_rig = 0; by_rig <= 1; by_rig++) {
        VrKeyframes keys = windmill_keys(90, 0, 0);
        vr_key_rig(&keys, 0, (VrRig){{-0.4, 0, 0}, 0, 1}, VR_SUDDEN);
        if (by_rig) {
            vr_key_rig(&keys, 0.5, (VrRig){{0.1, 0, 0}, 0, 1}, VR_SUDDEN);
        } else {
            vr_key_move(&keys, VR_RIGHT, 0.5, (Vec3){0.8, 1.5, 0}, VR_SUDDEN);
        }
        g_autoptr(Played) played = play_targets(WIRE, &keys, "physics.rate=20");
        assert_int_equal(count_events(played, VR_EVENT_HIT), 0);
    }
}

TEST(the_blade_has_the_size_of_a_player_who_walks_by_stick)
{
    VrKeyframes keys = windmill_keys(90, 5, 0.5);
    vr_key_rig(&keys, 0, (VrRig){{0, -2.4, -0.1}, 0, 2}, VR_LINEAR);
    vr_key_rig(&keys, 1, (VrRig){{0, -2.4, 0.1}, 0, 2}, VR_LINEAR);
    g_autoptr(Played) played = play_targets(WIRE, &keys, NULL);
    assert_near(only_event(played, VR_EVENT_HIT)->numbers[0], 10, 0.01);
}

TEST(the_earlier_of_a_cut_and_an_arrow_in_one_tick_kills)
{
    for (int arrow_first = 0; arrow_first <= 1; arrow_first++) {
        g_autoptr(VrTrack) track = windmill(90, 5, 0.56);
        g_autoptr(Played) played =
            play(formatted(
                     "{'items': [" SABER "], 'targets': [{'id': 'fly', 'shape': 'sphere', 'radius':"
                     " 0.01, 'health': 1, 'position': [0, 2.4, 0]}], 'launches': [{'id': 'arrow',"
                     " 'kind': 'arrow', 'position': [0, 2.4, %g], 'velocity': [0, 0, -10]}]}",
                     arrow_first ? 5.2 : 5.9),
                 track, "physics.rate=10 physics.gravity=0 physics.maxFlight=1");
        only_event_of(played, VR_EVENT_HIT, arrow_first ? "arrow" : "saber");
        assert_int_equal(count_events(played, VR_EVENT_HIT), 1);
        assert_near(measured(played, VR_MEASURE_CUT_RATE), !arrow_first, 0);
    }
}

TEST(without_a_saber_there_is_no_cut_rate)
{
    g_autoptr(Played) played = play("{'targets': [" WIRE "], 'duration': 0.1}", NULL, NULL);
    assert_true(isnan(measured(played, VR_MEASURE_CUT_RATE)));
    assert_true(isnan(measured(played, VR_MEASURE_DEFLECT_RATE)));
}

TEST(a_blade_drawn_along_a_wall_leaves_spaced_marks_on_its_face)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0, 1.5, -1}, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 1, hilt, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 2, hilt, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 6, (Vec3){1.08, 1.5, 0}, VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'items': [" SABER "], 'world': [{'id': 'wall', 'shape': 'box', 'size': [9, 9, 1],"
             " 'position': [0, 0, 1.1]}]}",
             track, NULL);
    assert_int_equal(count_events(played, VR_EVENT_BURN), 11);
    assert_near(nth_event(played, VR_EVENT_BURN, 0)->time, 0.6 - blade_radius, 1e-6);
    for (int mark = 0; mark < 11; mark++) {
        assert_vec3_near(nth_event_of(played, VR_EVENT_BURN, "wall", mark)->position,
                         (Vec3){0.102 * mark, 1.5, 0.6}, 1e-5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_button_extends_and_retracts_the_blade_from_where_it_is),
        cmocka_unit_test(dropping_turns_it_off_and_a_hand_over_does_not),
        cmocka_unit_test(a_thin_wire_is_cut_once_at_the_same_moment_at_any_rates),
        cmocka_unit_test(each_turn_of_the_blade_is_a_pass_of_its_own),
        cmocka_unit_test(a_blade_that_trembles_on_a_surface_makes_one_pass),
        cmocka_unit_test(a_fast_wire_is_cut_only_if_the_blade_is_there_as_it_goes_by),
        cmocka_unit_test(nothing_is_swept_across_a_gap_or_a_jump_of_the_rig),
        cmocka_unit_test(the_blade_has_the_size_of_a_player_who_walks_by_stick),
        cmocka_unit_test(the_earlier_of_a_cut_and_an_arrow_in_one_tick_kills),
        cmocka_unit_test(without_a_saber_there_is_no_cut_rate),
        cmocka_unit_test(a_blade_drawn_along_a_wall_leaves_spaced_marks_on_its_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
