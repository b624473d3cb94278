/* Incoming projectiles, against the shield and the player. */
#include "tests/support/motions.h"
#include "tests/support/play.h"

#define WEIGHTLESS "physics.gravity=0"
#define SHIELD "'items': [{'id': 'shield', 'kind': 'shield', 'heldBy': 'left'}]"

static const Vec3 head = {0, 1.7, 0};

/* The shield's hand passes in front of the chest at RELEASE_TIME. */
static VrTrack *guard(double sideways_speed)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_rest(&keys, VR_HEAD, 0, 1, head);
    key_steady_move(&keys, VR_LEFT, (Vec3){0, 1.2, 0.5}, (Vec3){sideways_speed, 0, 0});
    return vr_keyframes_finish(&keys);
}

/* It crosses the shield's plane at `time`. */
static const char *shot(const char *kind, double x, double y, double speed, double time)
{
    return formatted("'launches': [{'id': 'shot', 'kind': '%s', 'time': 0, 'position': [%g, %g, "
                     "%.17g], 'velocity': [0, 0, %g], 'lifetime': 1}]",
                     kind, x, y, 0.5 + speed * time, -speed);
}

TEST(a_held_shield_stops_every_kind_of_projectile_at_any_speed)
{
    const char *const kinds[] = {"arrow", "bolt", "axe", "spear", "bomb", "prop"};
    g_autoptr(VrTrack) track = guard(0);
    for (size_t kind = 0; kind < VR_COUNT_OF(kinds); kind++) {
        for (int speed = 5; speed <= 500; speed *= 10) {
            g_autoptr(Played) played =
                play(formatted("{" SHIELD ", %s}", shot(kinds[kind], 0, 1.2, speed, 0.504)), track,
                     WEIGHTLESS);
            const VrEvent *block = only_event(played, VR_EVENT_BLOCK);
            assert_near(block->position.z, 0.52, 1e-6);
            assert_int_equal(block->hand, VR_LEFT);
            assert_int_equal(count_events(played, VR_EVENT_HIT_TAKEN), 0);
            assert_int_equal(count_events(played, VR_EVENT_EXPLODE),
                             g_str_equal(kinds[kind], "bomb"));
            const VrRow *row = find_row(played, "shot", played->last_tick);
            assert_true(!row || row_position(row).z > 0.5);
        }
    }
}

TEST(a_moving_shield_blocks_only_while_it_is_in_the_way)
{
    /* At 40 m/s it covers the line for 6 ms to either side of RELEASE_TIME: half a tick. */
    g_autoptr(VrTrack) track = guard(40);
    for (int milliseconds = -10; milliseconds <= 10; milliseconds += 5) {
        g_autoptr(Played) played = play(
            formatted("{" SHIELD ", %s}", shot("arrow", 0, 1.2, 200, 0.5 + milliseconds / 1e3)),
            track, WEIGHTLESS);
        bool covered = abs(milliseconds) < 6;
        assert_near(measured(played, VR_MEASURE_BLOCKS), covered, 0);
        assert_near(measured(played, VR_MEASURE_HITS_TAKEN), !covered, 0);
    }
}

static const char *part_hit(double x, double y, double scale)
{
    g_autoptr(VrTrack) track = guard(0);
    g_autoptr(Played) played = play(
        formatted("{'rig': {'scale': %g}, %s}", scale, shot("bolt", x * scale, y * scale, 50, 0.5)),
        track, NULL);
    return count_events(played, VR_EVENT_HIT_TAKEN) ? only_event(played, VR_EVENT_HIT_TAKEN)->word
                                                    : "nothing";
}

TEST(the_head_and_the_torso_take_hits_in_room_units)
{
    for (int scale = 1; scale <= 4; scale += 3) {
        assert_string_equal(part_hit(0.11, 1.7, scale), "head");
        assert_string_equal(part_hit(0.14, 1.7, scale), "nothing");
        assert_string_equal(part_hit(0.19, 1.2, scale), "torso");
        assert_string_equal(part_hit(0.22, 1.2, scale), "nothing");
        assert_string_equal(part_hit(0, 0.85, scale), "nothing");
    }
}

TEST(whatever_comes_first_in_a_tick_stops_the_shot)
{
    g_autoptr(VrTrack) track = guard(0);
    for (int wall_first = 0; wall_first <= 1; wall_first++) {
        g_autoptr(Played) played =
            play(formatted("{" SHIELD ", %s, 'world': [{'id': 'wall', 'shape': 'box', 'size': "
                           "[2, 4, 0.01], 'position': [0, 0, %g]}]}",
                           shot("arrow", 0, 1.2, 300, 0.505), wall_first ? 0.6 : 0.4),
                 track, WEIGHTLESS);
        assert_string_equal(id_of(played, only_attempt(played)->struck),
                            wall_first ? "wall" : "shield");
    }
}

TEST(the_players_own_throws_and_launches_from_the_body_pass)
{
    VrKeyframes keys = steady_throw_keys(90, (Vec3){0, 1.2, -1}, (Vec3){0, 0, 9});
    vr_key_rest(&keys, VR_HEAD, 0, 1, head);
    vr_key_rest(&keys, VR_LEFT, 0, 1, (Vec3){0, 1.2, 0.5});
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played =
        play("{'items': [{'id': 'shield', 'kind': 'shield', 'heldBy': 'left'}, {'id': 'axe', "
             "'kind': 'axe', 'heldBy': 'right'}], 'targets': [{'id': 'ahead', 'position': [0, 1.2, "
             "4]}, {'id': 'above', 'position': [0, 4, 0]}], 'launches': [{'id': 'up', 'kind': "
             "'arrow', 'time': 0, 'position': [0, 1.2, 0], 'velocity': [0, 5, 0]}]}",
             track, WEIGHTLESS);
    assert_int_equal(count_hits(played), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_shield_stops_every_kind_of_projectile_at_any_speed),
        cmocka_unit_test(a_moving_shield_blocks_only_while_it_is_in_the_way),
        cmocka_unit_test(the_head_and_the_torso_take_hits_in_room_units),
        cmocka_unit_test(whatever_comes_first_in_a_tick_stops_the_shot),
        cmocka_unit_test(the_players_own_throws_and_launches_from_the_body_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
