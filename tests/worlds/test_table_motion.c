/* Panning, turning, zooming and lifting the table. */
#include "core/math/random.h"
#include "tests/support/play.h"

static Played *play_table(VrKeyframes *keys, const char *settings)
{
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    return play("{'params': {'table.enabled': true}, 'rig': {'position': [1, -4, 2], 'yaw': 25, "
                "'scale': 5}}",
                track, settings);
}

static Vec3 under(const Played *played, const char *id, int64_t tick)
{
    return vec3_horizontal(row_position(row_at_tick(played, id, tick)));
}

static double scale_of(const VrRow *row)
{
    return row_field(row, VR_FIELD_SCALE);
}

static double table_height(const VrRow *rig)
{
    return -row_position(rig).y / scale_of(rig);
}

static void key_hands(VrKeyframes *keys, double time, Vec3 centre, Vec3 half_span)
{
    vr_key_move(keys, VR_LEFT, time, vec3_sub(centre, half_span), VR_SMOOTH);
    vr_key_move(keys, VR_RIGHT, time, vec3_add(centre, half_span), VR_SMOOTH);
}

static void hold_both(VrKeyframes *keys, double end)
{
    vr_key_press(keys, VR_LEFT, VR_PRIMARY, 0, end);
    vr_key_press(keys, VR_RIGHT, VR_PRIMARY, 0, end);
}

static void key_wandering_hands(VrKeyframes *keys, VrRandom *random)
{
    double heading = 0;
    for (int key = 0; key <= 8; key++) {
        heading += vr_random_uniform(random, -1.5, 1.5);
        Vec3 centre = {vr_random_uniform(random, -0.5, 0.5), 1, 0};
        centre.z = vr_random_uniform(random, -0.5, 0.5);
        Vec3 half_span = {vr_random_uniform(random, 0.1, 0.5), 0, 0};
        half_span.y = vr_random_uniform(random, -0.2, 0.2);
        key_hands(keys, key * 0.25, centre, quat_rotate(quat_from_yaw(heading), half_span));
    }
}

TEST(hands_stay_over_their_anchors_through_any_motion)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        VrRandom random = vr_random_stream(seed, 0, 0);
        VrKeyframes keys = vr_keyframes(vr_random_uniform(&random, 50, 200));
        keys.seed = seed;
        keys.jitter = 0.3;
        keys.tremor = 0.001;
        key_wandering_hands(&keys, &random);
        hold_both(&keys, INFINITY);
        g_autoptr(Played) played = play_table(&keys, NULL);
        for (int64_t tick = 0; tick <= played->last_tick; tick++) {
            assert_vec3_near(under(played, "left", tick), under(played, "left", 0), 1e-9);
            assert_vec3_near(under(played, "right", tick), under(played, "right", 0), 1e-9);
            assert_near(table_height(row_at_tick(played, "rig", tick)), 0.8, 1e-9);
        }
        assert_near(measured(played, VR_MEASURE_ANCHOR_SLIP), 0, 0);
    }
}

static const Vec3 chest = {0, 1, 0.3};

TEST(spreading_and_turning_the_hands_zooms_and_turns)
{
    VrKeyframes keys = vr_keyframes(90);
    key_hands(&keys, 0, chest, (Vec3){0.1, 0, 0});
    key_hands(&keys, 1, chest, (Vec3){0, 0, 0.4});
    hold_both(&keys, INFINITY);
    g_autoptr(Played) played = play_table(&keys, NULL);
    assert_near(scale_of(last_row(played, "rig")), 1.25, 1e-9);
    assert_quat_near(row_rotation(last_row(played, "rig")), quat_from_yaw(vr_radians(115)), 1e-7);
}

TEST(at_a_limit_the_anchors_are_taken_anew)
{
    VrKeyframes keys = vr_keyframes(90);
    key_hands(&keys, 0, chest, (Vec3){0.1, 0, 0});
    key_hands(&keys, 1, chest, (Vec3){0.4, 0, 0});
    key_hands(&keys, 2, chest, (Vec3){0.2, 0, 0});
    hold_both(&keys, INFINITY);
    g_autoptr(Played) played = play_table(&keys, "table.minScale=2.5");
    assert_near(scale_of(row_at(played, "rig", 1)), 2.5, 0);
    assert_near(scale_of(last_row(played, "rig")), 5, 1e-9);
    assert_near(measured(played, VR_MEASURE_ANCHOR_SLIP), 0.2, 1e-9);
}

TEST(hands_that_pass_through_each_other_do_not_flip_the_table)
{
    /* At the lower rate no sample has them within 2 cm. */
    static const double rates[] = {9, 90};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        VrKeyframes keys = vr_keyframes(rates[i]);
        key_hands(&keys, 0, chest, (Vec3){0.2, 0, 0});
        key_hands(&keys, 1, chest, (Vec3){-0.2, 0, 0});
        hold_both(&keys, INFINITY);
        g_autoptr(Played) played = play_table(&keys, formatted("physics.rate=%g", rates[i]));
        for (int64_t tick = 0; tick <= played->last_tick; tick++) {
            const VrRow *rig = row_at_tick(played, "rig", tick);
            assert_quat_near(row_rotation(rig), quat_from_yaw(vr_radians(25)), 1e-7);
            assert_between(scale_of(rig), 4, 100);
        }
    }
}

TEST(hands_that_start_together_zoom_only_from_two_centimetres_on)
{
    VrKeyframes keys = vr_keyframes(90);
    key_hands(&keys, 0, chest, VEC3_ZERO);
    key_hands(&keys, 2, chest, (Vec3){0.02, 0, 0});
    hold_both(&keys, INFINITY);
    g_autoptr(Played) played = play_table(&keys, NULL);
    assert_near(scale_of(row_at(played, "rig", 0.9)), 5, 0);
    assert_near(scale_of(last_row(played, "rig")), 2.5, 0.06);
}

TEST(changing_between_one_hand_and_two_makes_no_jump)
{
    VrKeyframes keys = vr_keyframes(90);
    key_hands(&keys, 0, chest, (Vec3){0.1, 0, 0});
    key_hands(&keys, 3, (Vec3){0.3, 1, 0}, (Vec3){0.3, 0, 0.2});
    vr_key_press(&keys, VR_LEFT, VR_PRIMARY, 0, 2);
    vr_key_press(&keys, VR_RIGHT, VR_PRIMARY, 1, INFINITY);
    g_autoptr(Played) played = play_table(&keys, NULL);
    assert_vec3_near(under(played, "left", 180), under(played, "left", 0), 1e-9);
    assert_vec3_near(under(played, "right", 270), under(played, "right", 90), 1e-9);
    assert_near(scale_of(row_at(played, "rig", 1)), 5, 0);
    assert_near(scale_of(last_row(played, "rig")), scale_of(row_at(played, "rig", 2)), 0);
}

TEST(a_gap_in_tracking_does_not_move_the_table)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_RIGHT, 0, chest, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 0.5, (Vec3){1, 1, 1}, VR_SUDDEN);
    vr_key_lose(&keys, VR_RIGHT, 0.4, 0.6);
    vr_key_press(&keys, VR_RIGHT, VR_PRIMARY, 0, 1);
    g_autoptr(Played) played = play_table(&keys, NULL);
    assert_vec3_near(row_position(last_row(played, "rig")), (Vec3){1, -4, 2}, 0);
}

static Played *fling(double rate, const char *settings)
{
    VrKeyframes keys = vr_keyframes(rate);
    keys.duration = 4;
    vr_key_move(&keys, VR_RIGHT, 0, chest, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 1, vec3_add(chest, (Vec3){0.6, 0.3, 0.8}), VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_PRIMARY, 0, 0.5);
    return play_table(&keys, settings);
}

static double coasted(const Played *played, double time)
{
    return vec3_distance(row_position(row_at(played, "rig", time)),
                         row_position(row_at(played, "rig", 0.5))) /
           5;
}

TEST(momentum_decays_alike_at_any_rate)
{
    static const double rates[] = {30, 60, 72, 90, 120, 144};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(Played) played = fling(rates[i], NULL);
        assert_near(coasted(played, 0.8), 0.3 * (1 - exp(-1)), 1e-6);
        assert_near(coasted(played, 4), 0.3 * (1 - 0.005), 1e-4);
        assert_near(measured(played, VR_MEASURE_TABLE_PAN_SPEED), 1, 1e-6);
        assert_string_equal(row_at(played, "rig", 1)->state, "grid");
        assert_string_equal(nth_event(played, VR_EVENT_GRID, 1)->word, "off");
        assert_near(nth_event(played, VR_EVENT_GRID, 1)->time, 0.5 + 0.3 * log(200), 0.012);
    }
    g_autoptr(Played) stiff = fling(90, "table.momentum=0");
    assert_near(coasted(stiff, 4), 0, 0);
    assert_near(measured(stiff, VR_MEASURE_GRID_TIME), 0.5, 1e-9);
}

TEST(the_table_is_off_by_default)
{
    g_autoptr(Played) played = fling(90, "table.enabled=false");
    assert_vec3_near(row_position(last_row(played, "rig")), (Vec3){1, -4, 2}, 0);
}

TEST(the_second_button_raises_the_table)
{
    VrKeyframes keys = vr_keyframes(72);
    vr_key_move(&keys, VR_LEFT, 0, chest, VR_LINEAR);
    vr_key_move(&keys, VR_LEFT, 1, vec3_add(chest, (Vec3){0.3, 0.25, 0}), VR_SMOOTH);
    vr_key_move(&keys, VR_LEFT, 2, chest, VR_SMOOTH);
    vr_key_press(&keys, VR_LEFT, VR_SECONDARY, 0, 1);
    g_autoptr(Played) played = play_table(&keys, NULL);
    assert_near(table_height(last_row(played, "rig")), 1.05, 1e-9);
    assert_vec3_near(under(played, "rig", played->last_tick), (Vec3){1, 0, 2}, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hands_stay_over_their_anchors_through_any_motion),
        cmocka_unit_test(spreading_and_turning_the_hands_zooms_and_turns),
        cmocka_unit_test(at_a_limit_the_anchors_are_taken_anew),
        cmocka_unit_test(hands_that_pass_through_each_other_do_not_flip_the_table),
        cmocka_unit_test(hands_that_start_together_zoom_only_from_two_centimetres_on),
        cmocka_unit_test(changing_between_one_hand_and_two_makes_no_jump),
        cmocka_unit_test(a_gap_in_tracking_does_not_move_the_table),
        cmocka_unit_test(momentum_decays_alike_at_any_rate),
        cmocka_unit_test(the_table_is_off_by_default),
        cmocka_unit_test(the_second_button_raises_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
