/* Many bodies at once. */
#include "core/math/random.h"
#include "tests/support/play.h"

#include <ode/ode.h>

enum { BOXES = 100, BOXES_PER_LAYER = 25 };

static const char *falling_boxes(void)
{
    VrRandom random = vr_random_stream(3, 0, 0);
    g_autoptr(GString) items = g_string_new(NULL);
    for (int box = 0; box < BOXES; box++) {
        int layer = box / BOXES_PER_LAYER;
        int row = box % BOXES_PER_LAYER / 5;
        double pitch = vr_random_uniform(&random, -20, 20);
        double yaw = vr_random_uniform(&random, 0, 90);
        g_string_append_printf(
            items,
            "%s{'id': 'box%d', 'kind': 'prop', 'shape': 'box', 'size': [0.2, 0.2, 0.2],"
            " 'position': [%g, %g, %g], 'rotation': [%g, %g, 0]}",
            box ? ", " : "", box, 0.35 * (box % 5) + 0.1 * layer, 0.2 + 0.35 * layer,
            0.35 * row + 0.1 * layer, pitch, yaw);
    }
    return formatted("{'duration': 8, 'world': [" GROUND "], 'items': [%s]}", items->str);
}

static void assert_apart(const Played *played, int box)
{
    Vec3 position = row_position(last_row(played, formatted("box%d", box)));
    for (int other = 0; other < box; other++) {
        Vec3 neighbour = row_position(last_row(played, formatted("box%d", other)));
        assert_true(vec3_distance(position, neighbour) > 0.195);
    }
}

TEST(a_pile_of_a_hundred_falls_asleep_with_nothing_sunk_or_flung)
{
    unsigned long shared_seed = dRandGetSeed();
    g_autoptr(Played) played = play(falling_boxes(), NULL, NULL);
    int on_others = 0;
    for (int box = 0; box < BOXES; box++) {
        const VrRow *row = last_row(played, formatted("box%d", box));
        assert_string_equal(row->state, "asleep");
        assert_between(row_position(row).y, 0.097, 0.9);
        assert_vec3_near(vec3_horizontal(row_position(row)), (Vec3){0.85, 0, 0.85}, 3);
        assert_apart(played, box);
        on_others += row_position(row).y > 0.2;
    }
    assert_true(on_others > 20);

    /* ODE has one seed for all threads, so a run that drew from it would disturb the others. */
    assert_int_equal(dRandGetSeed(), shared_seed);
}

/* `play` fails on a number that is not finite, and ODE's exact solver aborts on some of these. */
TEST(boxes_of_any_mass_and_size_may_lie_on_each_other)
{
    VrRandom random = vr_random_stream(4, 0, 0);
    for (int pile = 0; pile < 40; pile++) {
        const char *items = "";
        for (int box = 0; box < 3; box++) {
            double mass = pow(10, vr_random_uniform(&random, -6, 6));
            double depth = pow(10, vr_random_uniform(&random, pile % 2 ? -5 : -1, 0));
            items = formatted("%s%s{'id': 'box%d', 'kind': 'prop', 'mass': %g, 'size': [0.3, 0.2, "
                              "%g], 'position': [%g, %g, 0], 'rotation': [0, %d, 0]}",
                              items, box ? ", " : "", box, mass, depth, 0.02 * box,
                              0.1 + 0.21 * box, 25 * box);
        }
        g_autoptr(Played) played =
            play(formatted("{'duration': 0.5, 'world': [" GROUND "], 'items': [%s]}", items), NULL,
                 NULL);
        assert_between(row_position(last_row(played, "box2")).y, -0.2, 0.6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_of_a_hundred_falls_asleep_with_nothing_sunk_or_flung),
        cmocka_unit_test(boxes_of_any_mass_and_size_may_lie_on_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
