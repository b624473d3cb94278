/* The spear in the hand, and its aim assist. */
#include "core/math/random.h"
#include "tests/support/motions.h"
#include "tests/support/play.h"

#define RATE 90.0
#define GRAVITY 9.81

static const Vec3 start = {0, 1.5, 0};

static const char *vector(Vec3 value)
{
    return formatted("[%.17g, %.17g, %.17g]", value.x, value.y, value.z);
}

static const char *ball(const char *id, Vec3 centre, const char *more)
{
    return formatted("{'id': '%s', 'radius': 0.5, 'position': %s%s}", id, vector(centre), more);
}

static const char *spear_launch(Vec3 position, Vec3 velocity)
{
    return formatted("{'id': 'spear', 'kind': 'spear', 'time': 0, 'position': %s, 'velocity': %s}",
                     vector(position), vector(velocity));
}

static Played *launch_at(const char *targets, Vec3 velocity, const char *settings)
{
    return play(formatted("{'world': [" GROUND "], 'targets': [%s], 'launches': [%s]}", targets,
                          spear_launch(start, velocity)),
                NULL, settings);
}

/* The algorithm of docs/weapons.md, with libm and without the simulator's rotations. */
typedef struct {
    Vec3 position, velocity;
    double rotation[4];  /* x, y, z, w */
    double locked_speed; /* 0 before the lock */
} Reference;

static void set_angles(double rotation[4], double pitch, double yaw)
{
    rotation[0] = -cos(yaw / 2) * sin(pitch / 2);
    rotation[1] = sin(yaw / 2) * cos(pitch / 2);
    rotation[2] = sin(yaw / 2) * sin(pitch / 2);
    rotation[3] = cos(yaw / 2) * cos(pitch / 2);
}

static void follow_velocity(Reference *spear)
{
    Vec3 v = spear->velocity;
    set_angles(spear->rotation, atan2(v.y, hypot(v.x, v.z)), atan2(v.x, v.z));
}

static Vec3 nose_of(const Reference *spear)
{
    const double *q = spear->rotation;
    return (Vec3){2 * (q[0] * q[2] + q[1] * q[3]), 2 * (q[1] * q[2] - q[0] * q[3]),
                  1 - 2 * (q[0] * q[0] + q[1] * q[1])};
}

static void slerp(double from[4], const double to[4], double share)
{
    double dot = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
    double angle = acos(fmin(fabs(dot), 1 - 1e-16));
    for (int part = 0; part < 4; part++) {
        from[part] =
            (sin((1 - share) * angle) * from[part] + copysign(sin(share * angle), dot) * to[part]) /
            sin(angle);
    }
}

static bool is_in_beam(const Reference *spear, Vec3 centre)
{
    Vec3 nose = nose_of(spear);
    Vec3 from_tip = vec3_sub(centre, vec3_add_scaled(spear->position, nose, 0.9));
    double along = fmin(fmax(vec3_dot(from_tip, nose), 0), 300);
    return vec3_distance(from_tip, vec3_scale(nose, along)) <= 2 + 0.5;
}

static void step_reference(Reference *spear, Vec3 centre, Vec3 aim_point, bool follow_arc)
{
    if (spear->locked_speed == 0 && is_in_beam(spear, centre)) {
        spear->locked_speed = vec3_length(spear->velocity);
    }
    double v = spear->locked_speed;
    Vec3 dir = vec3_sub(vec3_add(centre, aim_point), spear->position);
    double d = vec3_length(dir);
    bool guided = v > 0 && d > 2 && vec3_dot(dir, spear->velocity) > 0;
    if (guided) {
        double x = hypot(dir.x, dir.z);
        double root = sqrt(pow(v, 4) - GRAVITY * (GRAVITY * x * x + 2 * dir.y * v * v));
        if (!isnan(root)) {
            double wanted[4];
            set_angles(wanted, atan((v * v - root) / (GRAVITY * x)), atan2(dir.x, dir.z));
            slerp(spear->rotation, wanted, 4 / RATE * (1 - 1 / d));
        }
        spear->velocity = vec3_scale(nose_of(spear), v);
    }
    spear->velocity.y -= GRAVITY / RATE;
    spear->position = vec3_add_scaled(spear->position, spear->velocity, 1 / RATE);
    if (!guided || follow_arc) {
        follow_velocity(spear);
    }
}

/* Returns whether the spear locked. */
static bool check_flight(Vec3 velocity, Vec3 centre, Vec3 walk, Vec3 aim_point, bool follow_arc)
{
    g_autoptr(Played) played = launch_at(
        formatted("{'id': 'enemy', 'radius': 0.5, 'aimPoint': %s, 'path': [{'time': 0, 'position':"
                  " %s}, {'time': 100, 'position': %s}]}",
                  vector(aim_point), vector(centre), vector(vec3_add_scaled(centre, walk, 100))),
        velocity, follow_arc ? NULL : "aimAssist.followArc=false");
    Reference spear = {.position = start, .velocity = velocity};
    follow_velocity(&spear);
    assert_true(played->last_tick > 10);
    for (int64_t tick = 1; tick < played->last_tick; tick++) {
        step_reference(&spear, vec3_add_scaled(centre, walk, (double)(tick - 1) / RATE), aim_point,
                       follow_arc);
        const VrRow *row = row_at_tick(played, "spear", tick);
        assert_vec3_near(row_position(row), spear.position, 1e-7);
        assert_vec3_near(row_velocity(row), spear.velocity, 1e-7);
        assert_vec3_near(quat_forward(row_rotation(row)), nose_of(&spear), 1e-7);
    }
    assert_int_equal(count_events(played, VR_EVENT_LOCK), spear.locked_speed > 0);
    assert_int_equal(only_attempt(played)->assisted, spear.locked_speed > 0);
    return spear.locked_speed > 0;
}

static Vec3 drawn(VrRandom *random, Vec3 low, Vec3 high)
{
    double x = vr_random_uniform(random, low.x, high.x);
    double y = vr_random_uniform(random, low.y, high.y);
    return (Vec3){x, y, vr_random_uniform(random, low.z, high.z)};
}

TEST(every_tick_agrees_with_an_independent_calculation)
{
    int locks = 0;
    for (int trial = 0; trial < 60; trial++) {
        VrRandom random = vr_random_stream(3, trial, 0);
        Vec3 velocity = drawn(&random, (Vec3){-2, 0, 8}, (Vec3){2, 6, 22});
        Vec3 centre = drawn(&random, (Vec3){-3, 0.5, 8}, (Vec3){3, 4, 25});
        Vec3 walk = drawn(&random, (Vec3){-1, 0, -1}, (Vec3){1, 0, 1});
        Vec3 aim_point = {0, trial % 2 ? -0.4 : 0, 0};
        locks += check_flight(velocity, centre, walk, aim_point, trial % 3 > 0);
    }
    assert_in_range(locks, 30, 59);
}

TEST(a_target_out_of_range_is_locked_but_the_spear_does_not_turn)
{
    Vec3 far = {1.5, 1.5, 60};
    assert_true(check_flight((Vec3){0, 0, 10}, far, VEC3_ZERO, VEC3_ZERO, true));
    g_autoptr(Played) played = launch_at(ball("far", far, ""), (Vec3){0, 0, 10}, NULL);
    assert_near(only_attempt(played)->end_position.x, 0, 1e-12);
    assert_false(only_attempt(played)->hit);
}

static size_t locks_on(const char *target, const char *settings)
{
    g_autoptr(Played) played = launch_at(target, (Vec3){0, 0, 20}, settings);
    return count_events(played, VR_EVENT_LOCK);
}

TEST(only_what_the_beam_overlaps_is_locked)
{
    assert_int_equal(locks_on(ball("a", (Vec3){2.49, 1.5, 10}, ""), NULL), 1);
    assert_int_equal(locks_on(ball("a", (Vec3){2.51, 1.5, 10}, ""), NULL), 0);
    assert_int_equal(locks_on(ball("a", (Vec3){0, 1.5, 303.39}, ""), NULL), 1);
    assert_int_equal(locks_on(ball("a", (Vec3){0, 1.5, 303.41}, ""), NULL), 0);
    assert_int_equal(locks_on(ball("behind", (Vec3){0, 1.5, -5}, ""), NULL), 0);
    assert_int_equal(locks_on(ball("menu", (Vec3){0, 1.5, 10}, ", 'assist': false"), NULL), 0);
    assert_int_equal(locks_on(ball("a", (Vec3){0, 1.5, 10}, ""), "aimAssist.enabled=false"), 0);
}

TEST(a_wall_hides_a_target_only_with_line_of_sight)
{
    const char *json = formatted(
        "{'world': [{'id': 'wall', 'shape': 'box', 'size': [9, 9, 0.1], 'position': [0, 0, 8]}],"
        " 'targets': [%s], 'launches': [%s]}",
        ball("hidden", (Vec3){0, 1.5, 12}, ""), spear_launch(start, (Vec3){0, 0, 20}));
    g_autoptr(Played) seen = play(json, NULL, NULL);
    assert_int_equal(count_events(seen, VR_EVENT_LOCK), 1);
    assert_string_equal(id_of(seen, only_attempt(seen)->struck), "wall");
    g_autoptr(Played) hidden = play(json, NULL, "aimAssist.lineOfSight=true");
    assert_int_equal(count_events(hidden, VR_EVENT_LOCK), 0);
}

TEST(of_two_targets_the_nearer_is_locked_though_the_other_was_meant)
{
    g_autoptr(Played) played = launch_at(formatted("%s, %s", ball("far", (Vec3){0, 0.6, 14}, ""),
                                                   ball("near", (Vec3){1.5, 1.5, 12}, "")),
                                         (Vec3){0, 1.5, 25}, NULL);
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_LOCK)->other), "near");
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_HIT)->other), "near");
    assert_int_equal(only_attempt(played)->intended_target, 0);
}

TEST(when_its_target_is_killed_the_spear_locks_another)
{
    g_autoptr(Played) played =
        play(formatted(
                 "{'world': [" GROUND "], 'targets': [%s, %s], 'launches': [%s, {'id': 'arrow', "
                 "'kind': 'arrow', 'time': 0.1, 'position': [1, 1.5, 9], 'velocity': [0, 0, 60]}]}",
                 ball("first", (Vec3){1, 1.5, 12}, ", 'health': 1"),
                 ball("second", (Vec3){-1, 1.5, 22}, ""), spear_launch(start, (Vec3){0, 2, 25})),
             NULL, NULL);
    const VrEvent *lock = nth_event(played, VR_EVENT_LOCK, 1);
    assert_string_equal(id_of(played, lock->other), "second");
    assert_int_equal(lock->tick, only_event(played, VR_EVENT_KILL)->tick + 1);
    assert_string_equal(id_of(played, only_event_of(played, VR_EVENT_HIT, "spear")->other),
                        "second");
}

TEST(it_never_orbits_a_target_inside_its_turning_circle)
{
    const char *const settings[] = {NULL, "aimAssist.minDistance=0", "aimAssist.followArc=false"};
    for (size_t index = 0; index < VR_COUNT_OF(settings); index++) {
        g_autoptr(Played) played =
            launch_at(ball("beside", (Vec3){2, 1.5, 3}, ""), (Vec3){0, 0, 10}, settings[index]);
        assert_int_equal(count_events(played, VR_EVENT_LOCK), 1);
        assert_between(only_attempt(played)->flight_time, 0.2, 1.5);
    }
}

TEST(a_target_straight_above_or_below_or_without_gravity_is_hit)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        g_autoptr(Played) played = play(formatted("{'targets': [%s], 'launches': [%s]}",
                                                  ball("a", (Vec3){0, 8 * sign, 0}, ""),
                                                  spear_launch(VEC3_ZERO, (Vec3){0, 20 * sign, 0})),
                                        NULL, NULL);
        assert_true(only_attempt(played)->hit && only_attempt(played)->assisted);
    }
    g_autoptr(Played) weightless =
        launch_at(ball("a", (Vec3){1.5, 3, 20}, ""), (Vec3){0, 0, 15}, "physics.gravity=0");
    assert_true(only_attempt(weightless)->hit);
}

TEST(at_any_rig_scale_the_flight_is_the_same_in_room_units)
{
    g_autoptr(VrTrack) track = steady_throw(start, (Vec3){0, 3, 14});
    Vec3 ends[2];
    for (int small = 0; small < 2; small++) {
        double scale = small ? 0.02 : 1;
        g_autoptr(Played) played = play(
            formatted("{'rig': {'scale': %g}, 'items': [{'id': 'spear', 'kind': 'spear', 'heldBy': "
                      "'right'}], 'targets': [{'id': 'a', 'radius': %g, 'position': %s}]}",
                      scale, 0.5 * scale, vector(vec3_scale((Vec3){1.5, 1.5, 12}, scale))),
            track, formatted("physics.gravity=%.17g", GRAVITY * scale));
        assert_true(only_attempt(played)->hit);
        ends[small] = vec3_scale(only_attempt(played)->end_position, 1 / scale);
    }
    assert_vec3_near(ends[1], ends[0], 1e-4);
}

/* Throws with 4 degrees of aim error and 8% of speed error at a ball 15 m away. */
static double hit_rate(const char *settings)
{
    enum { THROWS = 200 };
    double pitch = asin(GRAVITY * 15 / (15 * 15)) / 2;
    g_autoptr(GString) launches = g_string_new(NULL);
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int number = 0; number < THROWS; number++) {
        double up = pitch + vr_radians(4) * vr_random_normal(&random);
        double right = vr_radians(4) * vr_random_normal(&random);
        double speed = 15 * (1 + 0.08 * vr_random_normal(&random));
        Vec3 way = {cos(up) * sin(right), sin(up), cos(up) * cos(right)};
        g_string_append_printf(
            launches, "%s{'id': 's%d', 'kind': 'spear', 'time': 0, 'position': %s, 'velocity': %s}",
            number ? ", " : "", number, vector(start), vector(vec3_scale(way, speed)));
    }
    g_autoptr(Played) played =
        play(formatted("{'world': [" GROUND "], 'targets': [%s], 'launches': [%s]}",
                       ball("a", (Vec3){0, 1.5, 15}, ""), launches->str),
             NULL, settings);
    print_message("%s: %zu of %d\n", settings, count_hits(played), THROWS);
    return (double)count_hits(played) / THROWS;
}

TEST(the_assist_needs_the_nose_to_follow_the_arc)
{
    assert_between(hit_rate("aimAssist.enabled=false"), 0.04, 0.17);
    assert_between(hit_rate("aimAssist.enabled=true"), 0.75, 0.95);
    assert_between(hit_rate("aimAssist.followArc=false"), 0, 0.03);
}

#define HELD_SPEAR "'items': [{'id': 'spear', 'kind': 'spear', 'heldBy': 'right'}]"

TEST(a_held_spear_turns_round_above_the_head)
{
    VrKeyframes keys = vr_keyframes(RATE);
    vr_key_rest(&keys, VR_HEAD, 0, 1, (Vec3){0, 1.7, 0});
    key_steady_move(&keys, VR_RIGHT, (Vec3){0.3, 1.7, 0}, VEC3_UP);
    vr_key_turn(&keys, VR_RIGHT, 0, quat_from_yaw(VR_PI / 2), VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    g_autoptr(Played) played = play("{" HELD_SPEAR "}", track, NULL);
    assert_vec3_near(quat_forward(row_rotation(row_at(played, "spear", 0.48))), VEC3_RIGHT, 1e-9);
    assert_vec3_near(quat_forward(row_rotation(row_at(played, "spear", 0.52))), (Vec3){-1, 0, 0},
                     1e-9);
    g_autoptr(Played) fixed = play("{" HELD_SPEAR "}", track, "spear.flip=false");
    assert_vec3_near(quat_forward(row_rotation(last_row(fixed, "spear"))), VEC3_RIGHT, 1e-9);
}

TEST(a_spear_that_points_backward_at_release_locks_nothing_behind)
{
    VrKeyframes keys = steady_throw_keys(RATE, (Vec3){0.3, 1.9, 0}, (Vec3){0, 0, 10});
    vr_key_rest(&keys, VR_HEAD, 0, 1, (Vec3){0, 1.7, 0});
    vr_key_turn(&keys, VR_RIGHT, 0, quat_from_yaw(vr_radians(-50)), VR_LINEAR);
    g_autoptr(VrTrack) track = vr_keyframes_finish(&keys);
    Vec3 behind =
        vec3_add_scaled((Vec3){0.3, 1.9, 0}, quat_forward(quat_from_yaw(vr_radians(130))), 8);
    g_autoptr(Played) played =
        play(formatted("{" HELD_SPEAR ", 'world': [" GROUND "], 'targets': [%s]}",
                       ball("a", behind, "")),
             track, NULL);
    Vec3 nose = quat_forward(row_rotation(row_at(played, "spear", 0.48)));
    assert_near(vr_degrees(vec3_angle(nose, VEC3_FORWARD)), 130, 1e-6);
    assert_int_equal(count_events(played, VR_EVENT_LOCK), 0);
}

TEST(a_dropped_spear_just_falls)
{
    g_autoptr(VrTrack) track = steady_throw(start, (Vec3){0, 0, 0.5});
    g_autoptr(Played) played =
        play(formatted("{" HELD_SPEAR ", 'targets': [%s]}", ball("a", (Vec3){0, 1.5, 9}, "")),
             track, NULL);
    assert_int_equal(count_events(played, VR_EVENT_LOCK), 0);
    assert_near(row_velocity(last_row(played, "spear")).y, -GRAVITY * 0.5, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_agrees_with_an_independent_calculation),
        cmocka_unit_test(a_target_out_of_range_is_locked_but_the_spear_does_not_turn),
        cmocka_unit_test(only_what_the_beam_overlaps_is_locked),
        cmocka_unit_test(a_wall_hides_a_target_only_with_line_of_sight),
        cmocka_unit_test(of_two_targets_the_nearer_is_locked_though_the_other_was_meant),
        cmocka_unit_test(when_its_target_is_killed_the_spear_locks_another),
        cmocka_unit_test(it_never_orbits_a_target_inside_its_turning_circle),
        cmocka_unit_test(a_target_straight_above_or_below_or_without_gravity_is_hit),
        cmocka_unit_test(at_any_rig_scale_the_flight_is_the_same_in_room_units),
        cmocka_unit_test(the_assist_needs_the_nose_to_follow_the_arc),
        cmocka_unit_test(a_held_spear_turns_round_above_the_head),
        cmocka_unit_test(a_spear_that_points_backward_at_release_locks_nothing_behind),
        cmocka_unit_test(a_dropped_spear_just_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
