/* Bodies where a step is coarse for them: thin, fast, stacked high, or at a low rate. */
#include "core/math/random.h"
#include "tests/support/play.h"

static const int rates[] = {30, 90, 240};

TEST(a_body_that_strikes_a_thin_wall_with_a_corner_stays_before_it)
{
    const char *const shapes[] = {"'size': [0.05, 0.05, 0.05]", "'size': [0.3, 0.01, 0.2]",
                                  "'shape': 'capsule', 'radius': 0.02, 'height': 0.8"};
    VrRandom random = vr_random_stream(5, 0, 0);
    for (int trial = 0; trial < 54; trial++) {
        double speed = pow(10, vr_random_uniform(&random, 0.7, 3));
        double rise = speed * vr_random_uniform(&random, -0.5, 0.5);
        g_autoptr(Played) played =
            play(formatted("{'duration': 0.5, '%s': [{'id': 'wall', 'size': [2000, 2000, 0.005]}],"
                           " 'launches': [{'id': 'body', 'kind': 'prop', %s,"
                           " 'position': [0, 0, -1], 'velocity': [0, %g, %g]}]}",
                           trial % 2 ? "world" : "targets", shapes[trial / 2 % 3], rise, speed),
                 NULL,
                 formatted("physics.gravity=0 prop.bounce=0.3 physics.rate=%d", rates[trial / 18]));
        assert_string_equal(id_of(played, only_attempt(played)->struck), "wall");
        assert_true(row_position(last_row(played, "body")).z < 0);
    }
}

TEST(a_thin_thing_that_lands_on_one_end_comes_to_lie_on_the_ground)
{
    g_autoptr(Played) played = play("{'duration': 6, 'world': [" GROUND "], 'items': ["
                                    "{'id': 'sheet', 'kind': 'prop', 'size': [2, 0.002, 2], "
                                    "'position': [0, 1, 0], 'rotation': [5, 0, 3]},"
                                    "{'id': 'rod', 'kind': 'prop', 'size': [0.005, 0.005, 2], "
                                    "'position': [5, 1, 0], 'rotation': [30, 0, 3]}]}",
                                    NULL, "physics.rate=30");
    for (int64_t tick = 0; tick <= played->last_tick; tick++) {
        assert_true(row_position(row_at_tick(played, "sheet", tick)).y > 0);
        assert_true(row_position(row_at_tick(played, "rod", tick)).y > 0);
    }
    assert_near(row_position(last_row(played, "sheet")).y, 0.001, 0.0002);
    assert_near(row_position(last_row(played, "rod")).y, 0.0025, 0.0002);
}

TEST(small_bouncy_chips_stay_on_a_thin_shelf_at_a_low_rate)
{
    enum { CHIPS = 40 };
    VrRandom random = vr_random_stream(6, 0, 0);
    const char *chips = "";
    for (int chip = 0; chip < CHIPS; chip++) {
        double size[3];
        for (int axis = 0; axis < 3; axis++) {
            size[axis] = pow(10, vr_random_uniform(&random, -2.7, -1));
        }
        chips = formatted("%s%s{'id': 'chip%d', 'kind': 'prop', 'size': [%g, %g, %g],"
                          " 'position': [%d, 0.6, 0], 'velocity': [1, -2, 2]}",
                          chips, chip ? ", " : "", chip, size[0], size[1], size[2], 10 * chip);
    }
    g_autoptr(Played) played =
        play(formatted("{'duration': 8, 'launches': [%s], 'world': [{'id': 'shelf',"
                       " 'size': [1000, 0.01, 1000], 'position': [0, -0.005, 0]}]}",
                       chips),
             NULL, "physics.rate=30 prop.bounce=0.5");
    for (int chip = 0; chip < CHIPS; chip++) {
        assert_between(row_position(last_row(played, formatted("chip%d", chip))).y, 0, 0.05);
    }
}

TEST(a_fast_thin_target_does_not_pass_through_a_resting_crate)
{
    for (int speed = 20; speed < 100; speed += 17) {
        g_autoptr(Played) played = play(
            formatted(
                "{'duration': 2, 'world': [" GROUND "], 'items': [{'id': 'crate', 'kind': 'prop',"
                " 'size': [0.3, 0.3, 0.3], 'position': [0, 0.15, 0]}],"
                " 'targets': [{'id': 'plough', 'size': [0.05, 1, 2], 'path': ["
                "{'time': 1, 'position': [-5, 0.5, 0]}, {'time': %g, 'position': [5, 0.5, 0]}]}]}",
                1 + 10.0 / speed),
            NULL, "physics.rate=30");
        assert_true(row_position(last_row(played, "crate")).x > 5);
    }
}

static double height_of_bounce(const Played *played, size_t bounce)
{
    double highest = 0;
    for (int64_t tick = nth_event(played, VR_EVENT_IMPACT, bounce)->tick; tick <= played->last_tick;
         tick++) {
        highest = vr_max(highest, row_position(row_at_tick(played, "ball", tick)).y - 0.1);
    }
    return highest;
}

TEST(each_bounce_keeps_its_share_of_the_height_at_any_rate)
{
    for (int trial = 0; trial < 12; trial++) {
        double bounce = trial % 2 ? 1 : 0.6;
        g_autoptr(Played) played =
            play("{'duration': 5, 'world': [" GROUND "], 'items': [{'id': 'ball', 'kind': 'prop',"
                 " 'radius': 0.1, 'position': [0, 2.1, 0]}]}",
                 NULL,
                 formatted("prop.bounce=%g physics.flight=%s physics.rate=%d", bounce,
                           trial / 2 % 2 ? "exact" : "unity", rates[trial / 4]));
        assert_near(height_of_bounce(played, 0), 2 * pow(bounce, 2), 0.015);
        assert_near(height_of_bounce(played, 2), 2 * pow(bounce, 6), 0.015);
    }
}

TEST(tall_twisted_and_top_heavy_towers_stand_and_sleep)
{
    const struct {
        int count, rate;
        double size, twist, mass_ratio;
    } towers[] = {{5, 30, 0.4, 25, 1}, {5, 90, 0.02, 25, 1}, {5, 90, 0.4, 25, 3},
                  {10, 50, 0.3, 0, 1}, {10, 90, 0.2, 0, 2},  {20, 90, 0.5, 25, 1}};
    for (size_t i = 0; i < VR_COUNT_OF(towers); i++) {
        double size = towers[i].size;
        const char *items = "";
        for (int level = 0; level < towers[i].count; level++) {
            items = formatted(
                "%s%s{'id': 'box%d', 'kind': 'prop', 'size': [%g, %g, %g], 'mass': %g,"
                " 'position': [0, %g, 0], 'rotation': [0, %g, 0]}",
                items, level ? ", " : "", level, size, size, size, pow(towers[i].mass_ratio, level),
                size * (level + 0.5), towers[i].twist * level);
        }
        g_autoptr(Played) played =
            play(formatted("{'duration': 4, 'world': [" GROUND "], 'items': [%s]}", items), NULL,
                 formatted("physics.rate=%d", towers[i].rate));
        const VrRow *top = last_row(played, formatted("box%d", towers[i].count - 1));
        assert_string_equal(top->state, "asleep");
        assert_vec3_near(row_position(top), (Vec3){0, size * (towers[i].count - 0.5), 0},
                         0.01 * size * towers[i].count);
    }
}

TEST(a_solid_block_of_crates_settles_and_sleeps_at_a_low_rate)
{
    const char *items = "";
    for (int box = 0; box < 96; box++) {
        int layer = box / 16;
        int row = box / 4 % 4;
        items =
            formatted("%s%s{'id': 'box%d', 'kind': 'prop', 'size': [0.2, 0.2, 0.2], 'position': "
                      "[%g, %g, %g]}",
                      items, box ? ", " : "", box, 0.2 * (box % 4), 0.1 + 0.21 * layer, 0.2 * row);
    }
    g_autoptr(Played) played =
        play(formatted("{'duration': 4, 'world': [" GROUND "], 'items': [%s]}", items), NULL,
             "physics.rate=50");
    assert_string_equal(last_row(played, "box95")->state, "asleep");
    assert_near(row_position(last_row(played, "box95")).y, 1.1, 0.02);
}

TEST(the_nearest_of_many_targets_is_found)
{
    enum { SIDE = 20 };
    g_autoptr(GString) targets = g_string_new(NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        g_string_append_printf(targets, "%s{'id': 't%d', 'radius': 0.5, 'position': [%d, 0, %d]}",
                               i ? ", " : "", i, 4 * (i % SIDE), 4 * (i / SIDE));
    }
    g_autoptr(Played) played =
        play(formatted("{'targets': [%s], 'launches': [{'kind': 'arrow', 'lifetime': 1,"
                       " 'position': [21, 0, 38], 'velocity': [0, 0, 4]}]}",
                       targets->str),
             NULL, "physics.gravity=0");
    assert_string_equal(
        id_of(played, (VrThing){VR_THING_TARGET, only_attempt(played)->intended_target, 0}),
        "t205");
    assert_near(only_attempt(played)->miss_distance, 1 - 0.5 - 0.005, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_that_strikes_a_thin_wall_with_a_corner_stays_before_it),
        cmocka_unit_test(a_thin_thing_that_lands_on_one_end_comes_to_lie_on_the_ground),
        cmocka_unit_test(small_bouncy_chips_stay_on_a_thin_shelf_at_a_low_rate),
        cmocka_unit_test(a_fast_thin_target_does_not_pass_through_a_resting_crate),
        cmocka_unit_test(each_bounce_keeps_its_share_of_the_height_at_any_rate),
        cmocka_unit_test(tall_twisted_and_top_heavy_towers_stand_and_sleep),
        cmocka_unit_test(a_solid_block_of_crates_settles_and_sleeps_at_a_low_rate),
        cmocka_unit_test(the_nearest_of_many_targets_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
