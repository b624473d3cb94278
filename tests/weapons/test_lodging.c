/* Projectiles that stick in things which move. */
#include "tests/support/play.h"

#define ARROW "{'id': 'arrow', 'kind': 'arrow', 'position': [0, 0, 0], 'velocity': [0, 0, 40]}"

/* A board that faces the arrow at z = 4, and slides along X at 1 m/s. */
#define WALKER \
    "{'id': 'walker', 'size': [2, 2, 0.2], 'path': [{'time': 0, 'position': [0, 0, 4.1]}," \
    "{'time': 3, 'position': [3, 0, 4.1]}]}"

static const double hit_time = 3.995 / 40;

static Played *shoot_walker(const VrTrack *track, const char *settings)
{
    return play("{'params': {'physics.gravity': 0}, 'duration': 3, 'targets': [" WALKER "],"
                "'launches': [" ARROW "]}",
                track, settings);
}

TEST(an_arrow_goes_along_with_the_target_that_it_hit)
{
    g_autoptr(Played) played = shoot_walker(NULL, NULL);
    for (int64_t tick = tick_at(played, hit_time); tick <= played->last_tick; tick++) {
        const VrRow *arrow = row_at_tick(played, "arrow", tick);
        assert_vec3_near(row_position(arrow), (Vec3){(double)tick / 90 - hit_time, 0, 3.995}, 1e-6);
        assert_string_equal(arrow->state, "stuck");
    }
}

TEST(it_stays_behind_when_the_target_is_gone)
{
    g_autoptr(Played) killed = shoot_walker(NULL, "targets.walker.health=1");
    g_autoptr(Played) left = shoot_walker(NULL, "targets.walker.despawn=1");
    assert_near(row_position(last_row(killed, "arrow")).x, 0, 1e-9);
    assert_near(row_position(last_row(left, "arrow")).x, 1 - hit_time, 0.012);
}

TEST(a_hand_takes_it_from_where_it_has_got_to)
{
    VrKeyframes keys = vr_keyframes(90);
    vr_key_move(&keys, VR_RIGHT, 0, (Vec3){1.9, 0, 3.95}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 2, 2.5);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = shoot_walker(track, NULL);
    assert_near(only_event_of(played, VR_EVENT_GRAB, "arrow")->time, 2, 1e-9);
    assert_vec3_near(row_position(last_row(played, "arrow")), (Vec3){1.9, 0, 3.95}, 1e-9);
}

TEST(it_turns_with_the_crate_that_it_sets_spinning)
{
    g_autoptr(Played) played =
        play("{'duration': 2, 'launches': [" ARROW "], 'items': [{'id': 'crate', 'kind': 'prop',"
             "'size': [0.4, 0.4, 0.4], 'position': [0.1, 0, 4.2]}]}",
             NULL, "physics.gravity=0");
    const VrRow *crate = last_row(played, "crate");
    assert_true(row_position(crate).z > 6 && vec3_length(row_spin(crate)) > 1);
    assert_vec3_near(pose_local_point((Pose){row_position(crate), row_rotation(crate)},
                                      row_position(last_row(played, "arrow"))),
                     (Vec3){-0.1, 0, -0.205}, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_goes_along_with_the_target_that_it_hit),
        cmocka_unit_test(it_stays_behind_when_the_target_is_gone),
        cmocka_unit_test(a_hand_takes_it_from_where_it_has_got_to),
        cmocka_unit_test(it_turns_with_the_crate_that_it_sets_spinning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
