/* Blasts, the cooldown, and what mass does to a throw. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

/* It goes off with its centre at (0, 0.08, 0). */
#define FALLING_BOMB \
    "'world': [" GROUND "], 'launches': [{'id': 'bomb', 'kind': 'bomb', 'time': 0, " \
    "'position': [0, 3, 0], 'velocity': [0, -5, 0]}]"

static const char *victims(const Played *played)
{
    const VrEvent *blast = only_event(played, VR_EVENT_EXPLODE);
    const char *ids = "";
    for (size_t index = 0; index < blast->thing_count; index++) {
        ids = formatted("%s%s ", ids,
                        id_of(played, played->events.things.at[blast->first_thing + index]));
    }
    return ids;
}

TEST(a_blast_hurts_walkers_within_its_radius_in_room_units)
{
    for (int scale = 1; scale <= 3; scale += 2) {
        g_autoptr(Played) played =
            play(formatted("{" FALLING_BOMB ", 'rig': {'scale': %d}, 'targets': ["
                           " {'id': 'inside', 'health': 1, 'position': [%g, 0.08, 0]},"
                           " {'id': 'outside', 'health': 1, 'position': [0, 0.08, %g]},"
                           " {'id': 'flyer', 'health': 1, 'flying': true, 'position': [2, 2, 0]},"
                           " {'id': 'tough', 'health': 3, 'position': [-2, 1, 0]},"
                           " {'id': 'later', 'health': 1, 'spawn': 5, 'position': [0, 1, 2]}]}",
                           scale, 6.9 * scale, 7.1 * scale),
                 NULL, NULL);
        assert_string_equal(victims(played), "inside tough ");
        assert_string_equal(id_of(played, only_event(played, VR_EVENT_KILL)->other), "inside");
        assert_near(row_field(last_row(played, "tough"), VR_FIELD_HEALTH), 2, 0);
        assert_true(only_attempt(played)->hit);
        assert_near(only_attempt(played)->damage, 2, 0);
        assert_null(find_row(played, "bomb", played->last_tick));
    }
}

TEST(a_blast_that_hurts_nobody_is_a_miss)
{
    g_autoptr(Played) played =
        play("{" FALLING_BOMB ", 'targets': [{'id': 'a', 'position': [9, 0.08, 0]}]}", NULL, NULL);
    assert_string_equal(victims(played), "");
    assert_false(only_attempt(played)->hit);
}

TEST(a_direct_hit_hurts_a_walker_once_and_a_flyer_not_at_all)
{
    for (int flying = 0; flying <= 1; flying++) {
        g_autoptr(Played) played =
            play(formatted("{" FALLING_BOMB ", 'targets': [{'id': 'a', 'health': 5, 'flying': %s, "
                           "'position': [0, 1, 0]}]}",
                           flying ? "true" : "false"),
                 NULL, NULL);
        assert_int_equal(count_events(played, VR_EVENT_HIT), 1);
        assert_near(only_event(played, VR_EVENT_EXPLODE)->position.y, 1.58, 1e-6);
        assert_near(row_field(last_row(played, "a"), VR_FIELD_HEALTH), flying ? 5 : 4, 0);
    }
}

TEST(a_bomb_that_nobody_threw_lies_still)
{
    g_autoptr(Played) played = play("{'duration': 2, 'world': [" GROUND "], 'items': [{'id': "
                                    "'bomb', 'kind': 'bomb', 'position': [0, 1, 0]}]}",
                                    NULL, NULL);
    assert_int_equal(count_events(played, VR_EVENT_EXPLODE), 0);
    assert_near(row_position(last_row(played, "bomb")).y, 0.08, 1e-6);
}

/* A throw at RELEASE_TIME, and presses of `hand` 1 s and 2 s after it. */
static Played *press_twice_after_a_throw(const char *items, VrDevice hand)
{
    VrKeyframes keys = steady_throw_keys(90, VEC3_UP, (Vec3){0, 0, 5});
    vr_key_rest(&keys, VR_LEFT, 0, 3, (Vec3){-1, 0.1, 0});
    vr_key_press(&keys, hand, VR_TRIGGER, RELEASE_TIME + 1, RELEASE_TIME + 1.2);
    vr_key_press(&keys, hand, VR_TRIGGER, RELEASE_TIME + 2, INFINITY);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    return play(formatted("{'world': [" GROUND "], 'items': [%s]}", items), track,
                "bomb.cooldown=2");
}

static void check_refused_then_taken(const Played *played, const char *id)
{
    const VrEvent *refusal = only_event_of(played, VR_EVENT_REFUSE, id);
    assert_near(refusal->time, RELEASE_TIME + 1, 1e-9);
    assert_near(refusal->numbers[0], 1, 1e-9);
    assert_near(only_event_of(played, VR_EVENT_GRAB, id)->time, RELEASE_TIME + 2, 1e-9);
    assert_near(measured(played, VR_MEASURE_BOMBS_REFUSED), 1, 0);
}

TEST(a_second_bomb_is_refused_until_the_cooldown_ends)
{
    g_autoptr(Played) refilled = press_twice_after_a_throw(
        "{'id': 'bomb', 'kind': 'bomb', 'heldBy': 'right', 'refill': true}", VR_RIGHT);
    check_refused_then_taken(refilled, "bomb#2");
    g_autoptr(Played) picked_up =
        press_twice_after_a_throw("{'id': 'bomb', 'kind': 'bomb', 'heldBy': 'right'}, {'id': "
                                  "'spare', 'kind': 'bomb', 'position': [-1, 0.08, 0]}",
                                  VR_LEFT);
    check_refused_then_taken(picked_up, "spare");
}

/* Where an item of this kind first meets the ground. Both have one shape, to land alike. */
static double landing(const char *kind, double mass_exponent)
{
    g_autoptr(VrTrack) track = steady_throw((Vec3){0, 1.6, 0}, (Vec3){0, 0, 8});
    g_autoptr(Played) played =
        play(formatted("{'duration': 2, 'world': [" GROUND "], 'items': [{'id': 'it', 'kind': "
                       "'%s', 'shape': 'sphere', 'radius': 0.1, 'heldBy': 'right'}]}",
                       kind),
             track, formatted("physics.flight=exact throw.massExponent=%g", mass_exponent));
    return nth_event(played, VR_EVENT_IMPACT, 0)->position.z;
}

TEST(a_shield_lands_short_of_a_bomb_only_when_mass_counts)
{
    double range = 8 * sqrt(2 * 1.5 / 9.81);
    assert_near(landing("bomb", 0), range, 1e-4);
    assert_near(landing("shield", 0), range, 1e-4);
    assert_near(landing("bomb", -1), range, 1e-4);
    assert_near(landing("shield", -1), range / 4, 1e-4);
}

TEST(with_exact_flight_a_throw_lands_alike_at_any_physics_rate)
{
    const char *const kinds[] = {"bomb", "axe", "spear", "prop"};
    const double rates[] = {60, 72, 90, 101, 144, 500};
    g_autoptr(VrTrack) track = steady_throw((Vec3){0, 1.6, 0}, (Vec3){1, 4, 9});
    for (size_t kind = 0; kind < VR_COUNT_OF(kinds); kind++) {
        Vec3 first = VEC3_ZERO;
        for (size_t rate = 0; rate < VR_COUNT_OF(rates); rate++) {
            g_autoptr(Played) played =
                play(formatted("{'world': [" GROUND "], 'items': [{'id': 'it', 'kind': '%s', "
                               "'heldBy': 'right'}]}",
                               kinds[kind]),
                     track, formatted("physics.flight=exact physics.rate=%g", rates[rate]));
            first = rate == 0 ? only_attempt(played)->end_position : first;
            assert_vec3_near(only_attempt(played)->end_position, first, 0.001);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_hurts_walkers_within_its_radius_in_room_units),
        cmocka_unit_test(a_blast_that_hurts_nobody_is_a_miss),
        cmocka_unit_test(a_direct_hit_hurts_a_walker_once_and_a_flyer_not_at_all),
        cmocka_unit_test(a_bomb_that_nobody_threw_lies_still),
        cmocka_unit_test(a_second_bomb_is_refused_until_the_cooldown_ends),
        cmocka_unit_test(a_shield_lands_short_of_a_bomb_only_when_mass_counts),
        cmocka_unit_test(with_exact_flight_a_throw_lands_alike_at_any_physics_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
