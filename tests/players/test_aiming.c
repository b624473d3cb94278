/* Without errors, throwers and archers hit the centre, whatever the game does. */
#include "core/math/random.h"
#include "tests/players/acting.h"

#define AHEAD "'position': [0, 1.4, 9]"
#define WALKING \
    "'loop': true, 'path': [{'time': 0, 'position': [-4, 1, 9]}," \
    " {'time': 2.3, 'position': [4, 2, 7]}, {'time': 5, 'position': [-4, 1, 9]}]"

static void assert_centred(const char *json, const char *settings, double tolerance)
{
    g_autoptr(Played) played = act(json, formatted(EXACT "%s", settings));
    double error = spread_of(played, radial_error).mean;
    if (played->attempts.count != 3 || count_hits(played) != 3 || !(error <= tolerance)) {
        fail_test("%zu of %zu hit, %g m off, with %s in %s", count_hits(played),
                  played->attempts.count, error, settings, json);
    }
}

TEST(a_thrower_leads_a_target_with_every_estimator)
{
    const char *json = range_of("thrower", 3, AXE ", 'gripOffset': [0, 0.05, 0.2]", WALKING);
    for (const char *const *word = vr_find_param("throw.estimator")->words; *word; word++) {
        assert_centred(json, formatted("throw.forceMultiplier=1.5 throw.estimator=%s", *word),
                       0.01);
    }
}

TEST(a_thrower_adapts_to_every_launch_rule)
{
    const char *const rules[] = {
        "throw.aim=head",
        "throw.forceMultiplier=20",
        "throw.forceMultiplier=3 throw.rampStart=2 throw.rampEnd=5",
        "throw.massExponent=-1 axe.mass=0.5",
        "throw.minSpeed=5 axe.throwScale=4",
        "axe.drag=0.4 physics.flight=exact",
        "axe.drag=0.4 physics.flight=godot physics.rate=50 player.rate=72",
        "physics.gravity=0",
        "grab.button=grip",
        "grab.follow=lerp",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        assert_centred(range_of("thrower", 3, AXE, AHEAD), rules[i], 0.005);
    }
}

TEST(an_archer_adapts_to_every_launch_rule)
{
    const char *const rules[] = {
        "bow.aim=head",
        "bow.aim=bowHand",
        "bow.offsetX=0.06 bow.offsetY=-0.04 bow.offsetZ=0.05 bow.faceOffset=0.4",
        "bow.nockRadius=0.05 bow.button=primary",
        "bow.minDraw=0.62 bow.maxDraw=0.8",
        "bow.minSpeed=0 bow.maxSpeed=13 bow.maxDraw=0.8",
        "arrow.drag=1",
        "bow.model=longbow bow.nockRadius=0.1 bow.minDraw=0.05 bow.maxDraw=0.5",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        assert_centred(range_of("archer", 3, BOW, WALKING), rules[i], 0.005);
    }
}

TEST(the_rig_and_the_hand_make_no_difference)
{
    for (int trial = 0; trial < 12; trial++) {
        VrRandom random = vr_random_stream(7, trial, 0);
        double scale = vr_exp(vr_random_uniform(&random, -2, 2));
        double yaw = vr_random_uniform(&random, -180, 180);
        double x = vr_random_uniform(&random, -50, 50);
        SinCos around = vr_sincos(vr_random_uniform(&random, 0, 2 * VR_PI));
        const char *target = formatted("'position': [%g, %g, %g]", x + 6 * scale * around.sin,
                                       3 + scale, 6 * scale * around.cos);
        const char *rig = formatted("rig.x=%g rig.y=3 rig.yaw=%g rig.scale=%g items.item.heldBy=%s "
                                    "throw.forceMultiplier=3 player.x=0.5 targets.t.radius=%g",
                                    x, yaw, scale, trial % 2 ? "left" : "right", 0.3 * scale);
        assert_centred(range_of("thrower", 3, AXE, target), rig, 0.005 * scale);
        assert_centred(range_of("archer", 3, BOW, target), rig, 0.005 * scale);
    }
}

TEST(a_target_underfoot_at_arms_length_or_overhead_is_hit)
{
    const char *const places[] = {"0, 0.2, 1", "0, 1.4, 1.3", "-1, 8, 0.5", "0, 8, 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        const char *target = formatted("'position': [%s]", places[i]);
        g_autoptr(Played) throws =
            act(range_of("thrower", 1, AXE, target), EXACT "throw.forceMultiplier=1.5");
        g_autoptr(Played) shots = act(range_of("archer", 1, BOW, target), EXACT);
        assert_true(only_attempt(throws)->hit && only_attempt(shots)->hit);
    }
}

TEST(a_bias_is_an_angle_as_seen_by_the_player)
{
    const char *settings = EXACT "player.biasRight=3 player.biasUp=-2";
    g_autoptr(Played) played = act(range_of("archer", 1, BOW, AHEAD), settings);
    const VrAttempt *shot = only_attempt(played);
    double distance = vec3_distance(shot->release_position, (Vec3){0, 1.4, 9});
    assert_near(shot->error_right, distance * 0.0524, 0.005);
    assert_near(shot->error_up, distance * -0.0349, 0.005);
}

TEST(a_target_out_of_range_gets_the_hardest_throw_at_the_farthest_angle)
{
    g_autoptr(Played) played = act(range_of("thrower", 1, AXE, "'position': [0, 1.9, 60]"), EXACT);
    const VrAttempt *throw = only_attempt(played);
    assert_between(throw->hand_speed, 13.5, 14);
    assert_near(throw->release_velocity.y / throw->release_velocity.z, 1, 0.03);
    assert_false(throw->hit);
}

TEST(players_wait_for_targets_and_take_them_in_turn)
{
    g_autoptr(Played) played =
        act("{'players': [{'model': 'thrower', 'attempts': 4}], 'items': [{'id': 'axe', " AXE "}],"
            " 'targets': [{'id': 'a', 'radius': 0.3, 'position': [0, 1, 6], 'spawn': 9},"
            " {'id': 'b', 'radius': 0.3, 'position': [0, 1, -6], 'spawn': 9}]}",
            EXACT);
    for (int number = 1; number <= 4; number++) {
        assert_near(attempt_numbered(played, number)->time, 8 + 2 * number, 0.02);
        assert_int_equal(attempt_numbered(played, number)->hit_target, (number - 1) % 2);
    }
}

TEST(a_thrower_waits_for_the_next_bomb)
{
    const char *bomb = "'kind': 'bomb', 'heldBy': 'right', 'refill': true";
    g_autoptr(Played) played = act(range_of("thrower", 3, bomb, AHEAD), "bomb.cooldown=5");
    assert_int_equal(played->attempts.count, 3);
    assert_int_equal(count_events(played, VR_EVENT_REFUSE), 0);
}

TEST(an_archer_first_drops_what_the_string_hand_holds)
{
    assert_centred(range_of("archer", 3, BOW "}, {'id': 'axe', " AXE, AHEAD), "", 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thrower_leads_a_target_with_every_estimator),
        cmocka_unit_test(a_thrower_adapts_to_every_launch_rule),
        cmocka_unit_test(an_archer_adapts_to_every_launch_rule),
        cmocka_unit_test(the_rig_and_the_hand_make_no_difference),
        cmocka_unit_test(a_target_underfoot_at_arms_length_or_overhead_is_hit),
        cmocka_unit_test(a_bias_is_an_angle_as_seen_by_the_player),
        cmocka_unit_test(a_target_out_of_range_gets_the_hardest_throw_at_the_farthest_angle),
        cmocka_unit_test(players_wait_for_targets_and_take_them_in_turn),
        cmocka_unit_test(a_thrower_waits_for_the_next_bomb),
        cmocka_unit_test(an_archer_first_drops_what_the_string_hand_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
