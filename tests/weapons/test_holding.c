/* Weight, the latch, and how a held item meets the world. */
#include "tests/support/motions.h"
#include "tests/support/play.h"
#include "tests/support/program.h"

#define WEIGHTLESS "physics.gravity=0"

static const char *const collision_modes[] = {"follower", "off", "drop", "acceleration"};

/* The right hand starts at (0, 1, 0) and goes ahead for 1 s. */
static VrTrack *push_ahead(double speed)
{
    VrKeyframes keys = vr_keyframes(90);
    key_steady_move(&keys, VR_RIGHT, (Vec3){0, 1, speed * RELEASE_TIME}, (Vec3){0, 0, speed});
    return vr_keyframes_finish(&keys);
}

static const char *held_ball(double mass, double scale)
{
    return formatted("{'rig': {'scale': %g}, 'items': [{'id': 'ball', 'kind': 'prop', 'mass': %g, "
                     "'heldBy': 'right'}]}",
                     scale, mass);
}

TEST(under_lerp_an_item_lags_by_its_mass_in_every_collision_mode)
{
    g_autoptr(VrTrack) track = push_ahead(2);
    for (size_t mode = 0; mode < VR_COUNT_OF(collision_modes); mode++) {
        for (int mass = 1; mass <= 2; mass++) {
            g_autoptr(Played) played =
                play(held_ball(mass, 3), track,
                     formatted("grab.follow=lerp grab.collision=%s", collision_modes[mode]));
            double kept = exp(-20.0 / mass / 90);
            double lag = 2.0 / 90 * kept * (1 - pow(kept, 90)) / (1 - kept);
            assert_near(row_position(last_row(played, "ball")).z, 3 * (2 - lag), 1e-9);
            assert_string_equal(last_row(played, "ball")->state, "held");
        }
    }
}

TEST(a_link_breaks_when_a_heavy_item_lags_too_far)
{
    g_autoptr(VrTrack) track = push_ahead(2);
    g_autoptr(Played) light = play(held_ball(4, 1), track, "grab.follow=link");
    assert_int_equal(count_events(light, VR_EVENT_RELEASE), 0);

    /* The lag rises as 1 - exp(-2 t) m. */
    g_autoptr(Played) heavy = play(held_ball(10, 1), track, "grab.follow=link");
    assert_near(only_event(heavy, VR_EVENT_SLIP)->time, log(2) / 2, 0.02);
    assert_int_equal(only_event(heavy, VR_EVENT_RELEASE)->attempt, 0);
    assert_near(measured(heavy, VR_MEASURE_UNINTENDED_DROPS), 1, 0);
    assert_true(row_position(last_row(heavy, "ball")).y < 0);
}

TEST(a_long_item_taken_by_its_end_swims_to_the_hand_and_a_teleport_takes_it_along)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_RIGHT, 0, 2, VEC3_ZERO);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.2, INFINITY);
    vr_key_rig(&keys, 0, (VrRig){.scale = 1}, VR_SUDDEN);
    vr_key_rig(&keys, 1, (VrRig){.position = {9, 0, 0}, .scale = 1}, VR_SUDDEN);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'items': [{'id': 'spear', 'kind': 'spear', 'position': [0, 0, 0.9]}]}", track,
             WEIGHTLESS " grab.follow=link");
    assert_near(row_position(row_at(played, "spear", 0.3)).z, 0.9 * exp(-20 * 0.1), 0.03);
    assert_vec3_near(row_position(last_row(played, "spear")), (Vec3){9, 0, 0}, 1e-9);
    assert_int_equal(count_events(played, VR_EVENT_RELEASE), 0);
}

static double release_time(double trigger_up, double second_grip, const char *settings)
{
    VrKeyframes keys = vr_keyframes(100);
    vr_key_rest(&keys, VR_RIGHT, 0, 1, VEC3_UP);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, trigger_up);
    vr_key_press(&keys, VR_RIGHT, VR_GRIP, 0.1, 0.15);
    vr_key_press(&keys, VR_RIGHT, VR_GRIP, second_grip, second_grip + 0.05);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play(held_ball(1, 1), track, settings);
    return only_event(played, VR_EVENT_RELEASE)->time;
}

TEST(the_grip_latches_until_it_is_pressed_again)
{
    assert_near(release_time(0.3, 0.6, NULL), 0.6, 1e-9);
    assert_near(release_time(0.8, 0.6, NULL), 0.8, 1e-9);
    assert_near(release_time(0.3, 0.6, "grab.latch=false"), 0.3, 1e-9);
    assert_near(release_time(0.3, 0.6, "grab.button=grip"), 0.15, 1e-9);
}

TEST(an_item_for_a_hand_that_the_track_lacks_is_left_out)
{
    g_autoptr(VrTrack) track = push_ahead(1);
    g_autoptr(Played) played =
        play("{'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}]}", track, NULL);
    assert_null(find_row(played, "bow", 0));
    assert_int_equal(played->events.list.count, 0);
}

/* A bat meets a floating ball at a steady speed, at some phase of the tick. */
static Vec3 ball_after_swing(double speed, double phase, const char *shape)
{
    VrKeyframes keys = vr_keyframes(90);
    key_steady_move(&keys, VR_RIGHT, (Vec3){speed * phase / 90, 0, 0}, (Vec3){speed, 0, 0});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play(formatted("{'items': [{'id': 'bat', 'kind': 'prop', 'shape': 'box', 'size': [0.03, "
                       "0.08, 0.8], 'heldBy': 'right', 'gripOffset': [0, 0, 0.4]}, {'id': 'ball', "
                       "'kind': 'prop', %s, 'mass': 0.1, 'position': [0, 0, 0.5]}]}",
                       shape),
             track, WEIGHTLESS);
    return row_velocity(row_at(played, "ball", RELEASE_TIME + 0.2));
}

TEST(a_swing_sends_a_small_prop_its_way_at_every_speed)
{
    const char *const shapes[] = {"'shape': 'sphere', 'radius': 0.02",
                                  "'shape': 'box', 'size': [0.04, 0.04, 0.04]"};
    for (int speed = 1; speed <= 20; speed++) {
        for (int phase = 0; phase < 4; phase++) {
            Vec3 velocity = ball_after_swing(speed, phase / 4.0, shapes[phase % 2]);
            assert_between(velocity.x, 0.8 * speed, 2 * speed);
            assert_near(vr_degrees(vec3_angle(velocity, VEC3_RIGHT)), 0, 10);
        }
    }
}

#define BOTTLE_AND_WALL \
    "{'world': [{'id': 'wall', 'shape': 'box', 'size': [2, 4, 1], 'position': [0, 0, 1]}], " \
    "'items': [{'id': 'bottle', 'kind': 'prop', 'breakSpeed': 2, 'heldBy': 'right'}]}"

/* The hand goes 0.3 m into the wall. */
static Played *bottle_into_wall(double duration, const char *mode)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_RIGHT, 0, 0.2, VEC3_UP);
    vr_key_rest(&keys, VR_RIGHT, 0.2 + duration, 0.5 + duration, (Vec3){0, 1, 0.8});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play(BOTTLE_AND_WALL, track, formatted("grab.collision=%s", mode));
}

TEST(a_hard_swing_breaks_a_held_bottle_unless_collisions_are_off)
{
    for (size_t mode = 0; mode < VR_COUNT_OF(collision_modes); mode++) {
        g_autoptr(Played) played = bottle_into_wall(0.3, collision_modes[mode]);
        bool breaks = !g_str_equal(collision_modes[mode], "off");
        assert_int_equal(count_events_of(played, VR_EVENT_BREAK, "bottle"), breaks);
        assert_int_equal(find_row(played, "bottle", played->last_tick) == NULL, breaks);
    }
}

TEST(a_slow_push_never_breaks_it_and_drops_it_only_under_drop)
{
    for (size_t mode = 0; mode < VR_COUNT_OF(collision_modes); mode++) {
        g_autoptr(Played) played = bottle_into_wall(1.5, collision_modes[mode]);
        bool drops = g_str_equal(collision_modes[mode], "drop");
        assert_int_equal(count_events(played, VR_EVENT_BREAK), 0);
        assert_near(measured(played, VR_MEASURE_UNINTENDED_DROPS), drops, 0);
        assert_near(row_position(last_row(played, "bottle")).z, drops ? 0.45 : 0.8, 0.002);
    }
}

static size_t breaks_in(const char *json)
{
    g_autoptr(Played) played = play(json, NULL, NULL);
    return count_events_of(played, VR_EVENT_BREAK, "bottle");
}

static const char *bottle_falling(double height)
{
    return formatted("{'duration': 2, 'world': [" GROUND "], 'items': [{'id': 'bottle', 'kind': "
                     "'prop', 'breakSpeed': 4, 'position': [0, %g, 0]}]}",
                     height + 0.05);
}

TEST(a_free_bottle_breaks_in_a_fall_or_when_it_is_shot)
{
    double height = 4 * 4 / (2 * 9.81);
    assert_int_equal(breaks_in(bottle_falling(0.9 * height)), 0);
    assert_int_equal(breaks_in(bottle_falling(1.1 * height)), 1);
    assert_int_equal(
        breaks_in(
            "{'world': [" GROUND "], 'items': [{'id': 'bottle', 'kind': 'prop', "
            "'breakSpeed': 4, 'position': [0, 0.05, 0]}], 'launches': [{'id': 'arrow', 'kind':"
            " 'arrow', 'time': 1, 'position': [0, 0.06, -1], 'velocity': [0, 0, 40]}]}"),
        1);
}

TEST(an_item_released_inside_a_wall_comes_out_gently)
{
    const char *const shapes[] = {"'shape': 'sphere', 'radius': 0.05",
                                  "'shape': 'box', 'size': [0.1, 0.1, 0.1]",
                                  "'shape': 'capsule', 'radius': 0.05, 'height': 0.2"};
    g_autoptr(VrTrack) track = steady_throw((Vec3){0, 1, 0.7}, VEC3_ZERO);
    for (size_t shape = 0; shape < VR_COUNT_OF(shapes); shape++) {
        g_autoptr(Played) played = play(
            formatted("{'duration': 2, 'world': [{'id': 'wall', 'shape': 'box', 'size': [2, 4, 1], "
                      "'position': [0, 0, 1]}], 'items': [{'id': 'bottle', 'kind': 'prop', %s, "
                      "'breakSpeed': 1, 'heldBy': 'right'}]}",
                      shapes[shape]),
            track, WEIGHTLESS);
        for (int64_t tick = 0; tick <= played->last_tick; tick++) {
            assert_between(vec3_length(row_velocity(row_at_tick(played, "bottle", tick))), 0, 0.55);
        }
        assert_true(row_position(last_row(played, "bottle")).z < 0.451);
    }
}

TEST(a_run_and_a_study_both_warn_of_an_item_that_is_left_out)
{
    scratch_json("bow.json",
                 "{'version': 1, 'items': [{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}]}");
    scratch_file("right.csv", "time,right_x,right_y,right_z\n0,0,1,0\n0.01,0,1,0\n");
    static const char *const verbs[] = {"run", "batch"};
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        assert_contains(run_vrsim(verbs[i], "bow.json", "right.csv").err,
                        "right.csv: it has no left hand, so \"bow\" is left out");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_lerp_an_item_lags_by_its_mass_in_every_collision_mode),
        cmocka_unit_test(a_link_breaks_when_a_heavy_item_lags_too_far),
        cmocka_unit_test(
            a_long_item_taken_by_its_end_swims_to_the_hand_and_a_teleport_takes_it_along),
        cmocka_unit_test(the_grip_latches_until_it_is_pressed_again),
        cmocka_unit_test(an_item_for_a_hand_that_the_track_lacks_is_left_out),
        cmocka_unit_test(a_swing_sends_a_small_prop_its_way_at_every_speed),
        cmocka_unit_test(a_hard_swing_breaks_a_held_bottle_unless_collisions_are_off),
        cmocka_unit_test(a_slow_push_never_breaks_it_and_drops_it_only_under_drop),
        cmocka_unit_test(a_free_bottle_breaks_in_a_fall_or_when_it_is_shot),
        cmocka_unit_test(an_item_released_inside_a_wall_comes_out_gently),
        cmocka_unit_test(a_run_and_a_study_both_warn_of_an_item_that_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
