/* The table, shrinking, telekinesis and the weapons, all in one game. */
#include "core/math/random.h"
#include "tests/support/play.h"

TEST(a_player_zooms_shrinks_and_fights_with_spear_and_bow)
{
    g_autoptr(Played) played = play_file(source_path("scenarios/tower-defence.json"), NULL, NULL);
    const VrEvent *arrival = nth_event(played, VR_EVENT_CONTEXT, 1);
    assert_near(row_field(row_at(played, "rig", 2), VR_FIELD_SCALE), 1, 0.01);
    assert_near(row_field(row_at_tick(played, "rig", arrival->tick), VR_FIELD_SCALE), 0.02, 2e-4);
    for (int number = 1; number <= 4; number++) {
        const VrAttempt *attempt = attempt_numbered(played, number);
        assert_true(attempt->hit && attempt->time > arrival->time);
        assert_int_equal(attempt->weapon, number < 4 ? VR_KIND_SPEAR : VR_KIND_BOW);
        assert_int_equal(attempt->assisted, number < 4);
    }
    assert_near(vec3_length(attempt_numbered(played, 4)->release_velocity), 40 * 0.02, 0.01);
    assert_true(count_events_of(played, VR_EVENT_COLLECT, "goblin") > 0);
}

#define EVERYTHING \
    "{'params': {'table.enabled': true, 'telekinesis.enabled': true, 'force.enabled': true," \
    "'scale.locusRadius': 0.5, 'scale.duration': 0.2, 'table.minScale': 0.5, 'table.maxScale': 2," \
    "'grab.radius': 0.25, 'bomb.cooldown': 0}, 'world': [" GROUND "], 'items': [" \
    "{'id': 'tower', 'kind': 'tower', 'flag': true, 'position': [0, 0.1, 0]}," \
    "{'id': 'flag', 'kind': 'flag', 'position': [0.2, 0.04, 0]}," \
    "{'id': 'ann', 'kind': 'settler', 'position': [0, 0.17, 0.3]}," \
    "{'id': 'rex', 'kind': 'dino', 'position': [0, 0.06, 0.3]}," \
    "{'id': 'hammer', 'kind': 'tool', 'position': [-0.2, 0.02, 0]}," \
    "{'id': 'bomb', 'kind': 'bomb', 'position': [0.3, 0.08, 0.3]}," \
    "{'id': 'saber', 'kind': 'saber', 'position': [0, 0.02, -0.3]}," \
    "{'id': 'bow', 'kind': 'bow', 'heldBy': 'left'}," \
    "{'id': 'spear', 'kind': 'spear', 'heldBy': 'right'}]," \
    "'lids': [{'id': 'lid', 'size': [0.2, 0.01, 0.2], 'position': [0.3, 0.3, 0.3]}]," \
    "'volumes': [{'id': 'gap', 'kind': 'hidden', 'radius': 0.3, 'position': [0.3, 0, 0.3]}," \
    "{'id': 'farm', 'kind': 'site', 'radius': 0.2, 'position': [-0.3, 0, -0.3]}," \
    "{'id': 'build', 'kind': 'button', 'radius': 0.04, 'position': [-0.4, 0.4, 0]}]," \
    "'targets': [{'id': 'orc', 'radius': 0.2, 'health': 2, 'drop': 'coin', 'path': [" \
    "{'time': 0, 'position': [-1, 0.2, 0.7]}, {'time': 5, 'position': [1, 0.2, 0.7]}]}]," \
    "'duration': 5}"

static void key_flailing(VrKeyframes *keys, VrDevice hand, VrRandom *random)
{
    for (int key = 0; key < 25; key++) {
        Pose pose = {{vr_random_uniform(random, -0.5, 0.5), 0, 0}, QUAT_IDENTITY};
        pose.position.y = vr_random_uniform(random, 0, 0.5);
        pose.position.z = vr_random_uniform(random, -0.5, 0.5);
        Vec3 angles = {vr_random_uniform(random, 0, 80), 0, 0};
        angles.y = vr_random_uniform(random, -180, 180);
        pose.rotation = quat_from_euler_degrees(angles);
        vr_key_pose(keys, hand, 0.2 * key, pose, VR_SMOOTH);
        static const VrButton buttons[] = {VR_TRIGGER, VR_TRIGGER, VR_TRIGGER,
                                           VR_GRIP,    VR_PRIMARY, VR_SECONDARY};
        VrButton button = buttons[(int)vr_random_uniform(random, 0, 6)];
        double start = 0.2 * key + vr_random_uniform(random, 0, 0.2);
        vr_key_press(keys, hand, button, start, start + vr_random_uniform(random, 0, 0.3));
    }
}

/* Besides this, every play checks that all is finite and that it can be resumed. */
TEST(whatever_the_hands_do_a_tower_stays_put_while_in_and_the_rig_comes_back)
{
    size_t returns = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        VrRandom random = vr_random_stream(seed, 0, 0);
        VrKeyframes keys = vr_keyframes(72);
        vr_key_move(&keys, VR_HEAD, 0, (Vec3){0, 1, 0}, VR_LINEAR);
        key_flailing(&keys, VR_LEFT, &random);
        key_flailing(&keys, VR_RIGHT, &random);
        g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
        g_autoptr(Played) played = play(EVERYTHING, track, NULL);
        for (int64_t tick = 0; tick <= played->last_tick; tick++) {
            const VrRow *rig = row_at_tick(played, "rig", tick);
            if (row_field(rig, VR_FIELD_MULTIPLE) > 1) {
                assert_string_not_equal(row_at_tick(played, "tower", tick)->state, "held");
            }
            assert_between(row_field(rig, VR_FIELD_SCALE) * row_field(rig, VR_FIELD_MULTIPLE),
                           0.5 - 1e-9, 2 + 1e-9);
        }
        returns += count_events(played, VR_EVENT_CONTEXT) / 4;
    }
    assert_true(returns >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_zooms_shrinks_and_fights_with_spear_and_bow),
        cmocka_unit_test(whatever_the_hands_do_a_tower_stays_put_while_in_and_the_rig_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
