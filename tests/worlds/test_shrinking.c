/* Shrinking onto a tower and growing back. */
#include "tests/support/play.h"

/* A wide tower, whose top's centre is at `top`. */
#define TOWER(keys) \
    "{'id': 'tower', 'kind': 'tower', 'size': [0.2, 0.8, 0.2], 'position': [1, 0.4, 2]" keys "}"
#define FLAGGED TOWER(", 'flag': true")
#define BOARD(items) "'world': [" GROUND "], 'items': [" items "]"

static const Vec3 top = {1, 0.8, 2};
static const Vec3 head = {0.7, 1.7, 1.5};
static const Vec3 under_head = {0.7, 0, 1.5};

static void tap(VrKeyframes *keys, double time)
{
    vr_key_press(keys, VR_LEFT, VR_PRIMARY, time, time + 0.05);
}

/* The left hand stays in the locus, and presses at 1 s. The change is over at 2.5 s. */
static VrKeyframes shrinking_keys(double duration)
{
    VrKeyframes keys = vr_keyframes(90);
    keys.duration = duration;
    vr_key_move(&keys, VR_HEAD, 0, head, VR_LINEAR);
    vr_key_move(&keys, VR_LEFT, 0, (Vec3){1, 0.92, 2}, VR_LINEAR);
    tap(&keys, 1);
    return keys;
}

static Played *play_keys(const char *json, VrKeyframes *keys, const char *settings)
{
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    return play(json, track, settings);
}

static double rig_scale(const Played *played, double time)
{
    return row_field(row_at(played, "rig", time), VR_FIELD_SCALE);
}

static Vec3 feet(const Played *played, double time)
{
    Vec3 eyes = row_position(row_at(played, "head", time));
    return vec3_add_scaled(eyes, VEC3_UP, -head.y * rig_scale(played, time));
}

static void assert_context(const Played *played, size_t index, const char *context, double time)
{
    assert_string_equal(nth_event(played, VR_EVENT_CONTEXT, index)->word, context);
    assert_near(nth_event(played, VR_EVENT_CONTEXT, index)->time, time, 1e-9);
}

TEST(halfway_the_player_is_half_there_and_then_on_the_tower)
{
    VrKeyframes keys = shrinking_keys(3);
    g_autoptr(Played) played = play_keys("{" BOARD(FLAGGED) "}", &keys, "physics.rate=180");
    assert_near(rig_scale(played, 1.75), 1 / 25.5, 1e-12);
    assert_near(row_field(row_at(played, "rig", 1.75), VR_FIELD_MULTIPLE), 25.5, 1e-9);
    assert_vec3_near(feet(played, 1.75), vec3_lerp(under_head, top, 0.5), 1e-4);
    assert_near(rig_scale(played, 1.3), 1 / (1 + 49 * 0.05792), 1e-9);
    assert_near(rig_scale(played, 3), 0.02, 0);
    assert_vec3_near(feet(played, 3), top, 1e-4);
    assert_context(played, 0, "shrinking", 1);
    assert_context(played, 1, "in", 2.5);
    assert_string_equal(last_row(played, "rig")->state, "in");
}

TEST(a_hundred_round_trips_restore_the_rig_to_the_bit)
{
    VrKeyframes keys = shrinking_keys(42);
    vr_key_move(&keys, VR_HEAD, 42, (Vec3){0.1, 1.5, 1.9}, VR_LINEAR);
    for (int press = 1; press < 200; press++) {
        tap(&keys, 1 + 0.2 * press);
    }
    g_autoptr(Played) played = play_keys(
        "{" BOARD(FLAGGED) ", 'rig': {'position': [0.03, 0.01, -0.07], 'yaw': 1.7, 'scale': 1.01}}",
        &keys, "scale.duration=0.13 scale.locusRadius=0.3");
    assert_int_equal(count_events(played, VR_EVENT_CONTEXT), 400);
    assert_context(played, 399, "out", 1 + 0.2 * 199 + 0.13);
    assert_memory_equal(last_row(played, "rig")->values, row_at(played, "rig", 0)->values,
                        VR_COMMON_FIELD_COUNT * sizeof(double));
}

TEST(only_a_press_in_the_locus_of_a_flagged_tower_counts)
{
    VrKeyframes keys = shrinking_keys(3);
    tap(&keys, 2); /* during the change */
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) bare = play("{" BOARD(TOWER("")) "}", track, NULL);
    g_autoptr(Played) far = play("{" BOARD(FLAGGED) "}", track, "scale.locusRadius=0.11");
    g_autoptr(Played) near = play("{" BOARD(FLAGGED) "}", track, "table.enabled=true");
    assert_int_equal(count_events(bare, VR_EVENT_CONTEXT), 0);
    assert_int_equal(count_events(far, VR_EVENT_CONTEXT), 0);
    assert_int_equal(count_events(near, VR_EVENT_CONTEXT), 2);
    assert_int_equal(count_events(near, VR_EVENT_ANCHOR), 0);
}

#define FLAG_IN_HAND "{'id': 'flag', 'kind': 'flag', 'heldBy': 'right'}"

static VrKeyframes flag_setting_keys(double duration)
{
    VrKeyframes keys = shrinking_keys(duration);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){1.05, 0.95, 2}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, 0.2);
    return keys;
}

TEST(a_flag_dropped_on_a_tower_gives_it_a_locus)
{
    VrKeyframes keys = flag_setting_keys(3);
    g_autoptr(Played) played = play_keys("{" BOARD(TOWER("") "," FLAG_IN_HAND) "}", &keys, NULL);
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_MOUNT)->other), "tower");
    assert_vec3_near(row_position(last_row(played, "flag")), (Vec3){1, 0.84, 2}, 1e-3);
    assert_near(row_field(last_row(played, "tower"), VR_FIELD_FLAG), 1, 0);
    assert_context(played, 1, "in", 2.5);
}

TEST(taking_the_flag_off_takes_the_locus_away)
{
    VrKeyframes keys = flag_setting_keys(3);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.7, INFINITY);
    g_autoptr(Played) played = play_keys("{" BOARD(TOWER("") "," FLAG_IN_HAND) "}", &keys, NULL);
    assert_near(only_event(played, VR_EVENT_DISMOUNT)->time, 0.7, 1e-9);
    assert_int_equal(count_events(played, VR_EVENT_CONTEXT), 0);
}

static size_t lifts_at(double time, const char *settings)
{
    VrKeyframes keys = shrinking_keys(3.2);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){1, 0.8, 2}, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 2.8, (Vec3){0.7, 0.05, 1.5}, VR_SMOOTH);
    vr_key_move(&keys, VR_RIGHT, 0.9, (Vec3){1, 0.8, 2}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, time, time + 0.1);
    g_autoptr(Played) played = play_keys("{" BOARD(FLAGGED) "}", &keys, settings);
    return count_events_of(played, VR_EVENT_GRAB, "tower");
}

TEST(towers_are_carried_only_while_out)
{
    assert_int_equal(lifts_at(0.5, NULL), 1);
    assert_int_equal(lifts_at(3, NULL), 0);
    assert_int_equal(lifts_at(3, "scale.carryWhileIn=true"), 1);
}

TEST(a_carried_tower_is_put_down_when_the_change_begins)
{
    VrKeyframes keys = shrinking_keys(2);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0, 1, 0}, VR_LINEAR);
    g_autoptr(Played) played =
        play_keys("{" BOARD(FLAGGED ", {'id': 'spare', 'kind': 'tower', 'heldBy': 'right'}") "}",
                  &keys, NULL);
    assert_near(only_event_of(played, VR_EVENT_RELEASE, "spare")->time, 1, 1e-9);
}

#define BOW_IN_HAND "{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}"

/* Where a projectile is in the room, half a second after the motion at 3 s that let it go. */
static Vec3 seen_flight(bool bow, const char *settings)
{
    VrKeyframes keys = shrinking_keys(4.1);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 3, 3.5);
    vr_key_move(&keys, VR_RIGHT, 3, (Vec3){1, 0.92, 1.9}, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 3.3, bow ? (Vec3){1, 0.8, 1.5} : (Vec3){1, 1, 1}, VR_SMOOTH);
    if (!bow) {
        vr_key_move(&keys, VR_RIGHT, 3.6, (Vec3){1.3, 2, 3}, VR_LINEAR);
    }
    g_autoptr(Played) played =
        play_keys(bow ? "{" BOARD(FLAGGED "," BOW_IN_HAND) "}"
                      : "{" BOARD(FLAGGED ", {'id': 'axe', 'kind': 'axe', 'heldBy': 'right'}") "}",
                  &keys, settings);
    Vec3 position = row_position(row_at(played, bow ? "arrow#1" : "axe", 4));
    Vec3 origin = row_position(row_at(played, "rig", 4));
    return vec3_scale(vec3_sub(position, origin), 1 / rig_scale(played, 4));
}

TEST(a_throw_and_a_shot_look_the_same_at_either_size)
{
    for (int bow = 0; bow < 2; bow++) {
        Vec3 large = seen_flight(bow, "items.tower.flag=false");
        assert_true(large.z > 5);
        assert_vec3_near(seen_flight(bow, ""), large, 1e-9);
    }
}

TEST(in_player_mode_gravity_seems_fifty_times_as_strong)
{
    /* An arrow stays in the air long enough only if gravity is weak to begin with. */
    Vec3 large =
        seen_flight(true, "items.tower.flag=false physics.flight=exact physics.gravity=0.5");
    Vec3 small = seen_flight(true, "scale.mode=player physics.flight=exact physics.gravity=0.5");
    assert_near(large.y - small.y, 49 * 0.5 * 0.5 * 0.5 / 2, 1e-6);
}

#define BALL_IN_HAND "{'id': 'ball', 'kind': 'prop', 'heldBy': 'right'}"

TEST(a_held_item_shrinks_along_and_the_ride_is_no_throw)
{
    VrKeyframes keys = shrinking_keys(2);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0.4, 1.2, 1.5}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, 1.8);
    g_autoptr(Played) played = play_keys("{" BOARD(FLAGGED "," BALL_IN_HAND) "}", &keys, NULL);
    for (int64_t tick = 0; tick < tick_at(played, 1.8); tick++) {
        const VrRow *ball = row_at_tick(played, "ball", tick);
        const VrRow *hand = row_at_tick(played, "right", tick);
        assert_vec3_near(row_position(ball), row_position(hand), 1e-12);
        assert_near(row_field(ball, VR_FIELD_SCALE), row_field(hand, VR_FIELD_SCALE), 1e-12);
    }
    assert_vec3_near(only_event(played, VR_EVENT_RELEASE)->velocity, VEC3_ZERO, 1e-12);
    assert_int_equal(played->attempts.count, 0);
}

TEST(small_props_rest_quietly_on_the_tower)
{
    static const char *const shapes[] = {"'radius': 0.05", "'size': [0.1, 0.1, 0.1]"};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        VrKeyframes keys = shrinking_keys(6);
        vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0.4, 1.2, 1.5}, VR_LINEAR);
        vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, 3);
        g_autoptr(Played) played = play_keys(
            formatted(
                "{" BOARD(FLAGGED ", {'id': 'prop', 'kind': 'prop', 'heldBy': 'right', %s}") "}",
                shapes[i]),
            &keys, NULL);
        Vec3 rest = vec3_add_scaled(feet(played, 6), (Vec3){-0.3, 0.05, 0}, 0.02);
        assert_vec3_near(row_position(last_row(played, "prop")), rest, 0.005 * 0.02);
        assert_string_equal(last_row(played, "prop")->state, "asleep");
    }
}

TEST(a_recorded_step_of_the_rig_is_taken_at_the_present_size)
{
    VrKeyframes keys = shrinking_keys(6);
    vr_key_rig(&keys, 0, (VrRig){.scale = 1}, VR_LINEAR);
    vr_key_rig(&keys, 3, (VrRig){{2, 0, 0}, 0, 1}, VR_SUDDEN);
    tap(&keys, 4);
    g_autoptr(Played) played = play_keys("{" BOARD(FLAGGED) "}", &keys, NULL);
    assert_vec3_near(feet(played, 3.5), vec3_add(top, (Vec3){0.04, 0, 0}), 1e-4);
    assert_vec3_near(feet(played, 4.1), feet(played, 3.5), 0.01);
    assert_vec3_near(row_position(last_row(played, "rig")), VEC3_ZERO, 0);
}

/* The speed of the eyes over the rig's scale, from the derivative of the formulas. */
static double seen_speed(double fraction)
{
    double multiple = 1 + 49 * vr_smootherstep(fraction);
    double pace = 30 * fraction * fraction * (1 - fraction) * (1 - fraction) / 1.5;
    Vec3 slope =
        vec3_add_scaled(vec3_sub(top, under_head), VEC3_UP, -head.y * 49 / (multiple * multiple));
    return vec3_length(slope) * pace * multiple;
}

TEST(comfort_is_measured_as_the_player_sees_it)
{
    VrKeyframes keys = shrinking_keys(3);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) eased = play("{" BOARD(FLAGGED) "}", track, NULL);
    g_autoptr(Played) linear = play("{" BOARD(FLAGGED) "}", track, "scale.easing=linear");
    double peak = 0;
    for (int step = 0; step <= 1000; step++) {
        peak = vr_max(peak, seen_speed(step / 1000.0));
    }
    assert_near(measured(eased, VR_MEASURE_CHANGE_SPEED), peak, 0.002 * peak);
    assert_true(measured(linear, VR_MEASURE_CHANGE_ACCELERATION) >
                10 * measured(eased, VR_MEASURE_CHANGE_ACCELERATION));
}

/* An arrow kills the orc at the given time. The goblin walks over a coin, then the drop. */
#define RAID \
    "{" BOARD(FLAGGED "," GOLD) ", 'lights': [{'id': 'torch', 'intensity': 3}]," \
                                "'targets': [" ORC "," GOBLIN "], 'launches': [" ARROW "]}"
#define GOLD "{'id': 'gold', 'kind': 'coin', 'position': [4, 0.002, 0]}"
#define ORC \
    "{'id': 'orc', 'radius': 0.1, 'height': 0.4, 'position': [3, 0.2, 0], 'health': 1, 'drop': " \
    "'coin'}"
#define GOBLIN \
    "{'id': 'goblin', 'size': [0.1, 0.2, 0.1], 'carrier': true, 'path': [" \
    "{'time': 1, 'position': [6, 0.1, 0]}, {'time': 6, 'position': [1, 0.1, 0]}]}"
#define ARROW "{'time': %g, 'kind': 'arrow', 'position': [3, 0.2, -0.2], 'velocity': [0, 0, 20]}"

TEST(drops_sacks_lights_and_paths_are_right_at_any_size)
{
    static const double kill_times[] = {0.5, 1.7, 2.7};
    for (size_t i = 0; i < G_N_ELEMENTS(kill_times); i++) {
        VrKeyframes keys = shrinking_keys(6);
        g_autoptr(Played) played = play_keys(formatted(RAID, kill_times[i]), &keys, NULL);
        assert_vec3_near(only_event(played, VR_EVENT_LOOT)->position, (Vec3){3, 0.05, 0}, 1e-9);
        assert_near(row_field(row_at(played, "goblin", 3.5), VR_FIELD_SACK), 1.1, 1e-12);
        assert_near(row_field(last_row(played, "goblin"), VR_FIELD_SACK), 1.21, 1e-12);
        assert_true(!find_row(played, "coin#1", played->last_tick));
        assert_near(row_position(row_at(played, "goblin", 2)).x, 5, 1e-9);
        assert_near(row_field(row_at(played, "torch", kill_times[i]), VR_FIELD_INTENSITY),
                    3 / rig_scale(played, kill_times[i]), 1e-9);
    }
}

TEST(a_weapon_in_the_hand_that_reaches_for_the_locus_leaves_the_tower_standing)
{
    VrKeyframes keys = vr_keyframes(90);
    keys.duration = 3;
    vr_key_move(&keys, VR_HEAD, 0, head, VR_LINEAR);
    vr_key_move(&keys, VR_LEFT, 0, (Vec3){1, 0.9, 1}, VR_LINEAR);
    vr_key_move(&keys, VR_LEFT, 0.6, (Vec3){1, 0.9, 2}, VR_SMOOTH);
    tap(&keys, 1);
    g_autoptr(Played) played = play_keys("{" BOARD(FLAGGED "," BOW_IN_HAND) "}", &keys, NULL);
    assert_vec3_near(feet(played, 3), top, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halfway_the_player_is_half_there_and_then_on_the_tower),
        cmocka_unit_test(a_hundred_round_trips_restore_the_rig_to_the_bit),
        cmocka_unit_test(only_a_press_in_the_locus_of_a_flagged_tower_counts),
        cmocka_unit_test(a_flag_dropped_on_a_tower_gives_it_a_locus),
        cmocka_unit_test(taking_the_flag_off_takes_the_locus_away),
        cmocka_unit_test(towers_are_carried_only_while_out),
        cmocka_unit_test(a_carried_tower_is_put_down_when_the_change_begins),
        cmocka_unit_test(a_throw_and_a_shot_look_the_same_at_either_size),
        cmocka_unit_test(in_player_mode_gravity_seems_fifty_times_as_strong),
        cmocka_unit_test(a_held_item_shrinks_along_and_the_ride_is_no_throw),
        cmocka_unit_test(small_props_rest_quietly_on_the_tower),
        cmocka_unit_test(a_recorded_step_of_the_rig_is_taken_at_the_present_size),
        cmocka_unit_test(comfort_is_measured_as_the_player_sees_it),
        cmocka_unit_test(drops_sacks_lights_and_paths_are_right_at_any_size),
        cmocka_unit_test(a_weapon_in_the_hand_that_reaches_for_the_locus_leaves_the_tower_standing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
