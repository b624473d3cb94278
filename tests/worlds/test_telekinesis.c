/* The reticle, and items held from afar. */
#include "core/math/random.h"
#include "tests/support/play.h"

#define FAR_WALL "{'id': 'wall', 'size': [40, 20, 0.2], 'position': [0, 0, 8.1]}"
#define BALL_AT(position) \
    "'items': [{'id': 'ball', 'kind': 'prop', 'radius': 0.1, 'position': [" position "]}]"

static const Vec3 hand = {0, 1, 0};

/* Without gravity, so that items stay where they are put. */
static Played *play_room(const char *lists, VrKeyframes *keys, const char *settings)
{
    g_autoptr(VrTrack) track = vr_keyframes_finish(keys);
    return play(
        formatted("{'params': {'telekinesis.enabled': true, 'physics.gravity': 0}, %s}", lists),
        track, settings);
}

static VrKeyframes pointing_keys(double rate, double duration)
{
    VrKeyframes keys = vr_keyframes(rate);
    keys.duration = duration;
    vr_key_move(&keys, VR_RIGHT, 0, hand, VR_LINEAR);
    return keys;
}

static void aim(VrKeyframes *keys, double time, double yaw, VrEasing easing)
{
    vr_key_turn(keys, VR_RIGHT, time, quat_from_yaw(vr_radians(yaw)), easing);
}

/* The root mean square of its distance from the point straight ahead, after the first second. */
static double scatter(const Played *played, const char *id)
{
    double sum = 0;
    for (int64_t tick = 90; tick <= played->last_tick; tick++) {
        sum += vec3_length_squared(
            vec3_sub(row_position(row_at_tick(played, id, tick)), (Vec3){0, 1, 8}));
    }
    return sqrt(sum / (double)(played->last_tick - 89));
}

static void assert_steadied(VrKeyframes *keys)
{
    g_autoptr(Played) played = play_room("'world': [" FAR_WALL "]", keys, NULL);
    assert_between(scatter(played, "right#rawReticle"), 0.025, 0.07);
    assert_true(scatter(played, "right#reticle") < scatter(played, "right#rawReticle") / 3);
    assert_true(measured(played, VR_MEASURE_RETICLE_JITTER) <
                measured(played, VR_MEASURE_RAW_JITTER) / 3);
}

TEST(a_tremor_moves_the_smoothed_reticle_less_than_a_third_as_much)
{
    static const double rates[] = {60, 90, 144};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        VrKeyframes keys = pointing_keys(rates[i], 6);
        keys.tremor_degrees = 0.3;
        assert_steadied(&keys);
    }
    for (int hertz = 4; hertz <= 12; hertz += 4) {
        VrKeyframes keys = pointing_keys(90, 4);
        for (int sample = 0; sample <= 360; sample++) {
            aim(&keys, sample / 90.0, 0.3 * sin(2 * VR_PI * hertz * sample / 90), VR_LINEAR);
        }
        assert_steadied(&keys);
    }
}

TEST(a_flick_is_followed_within_fifty_milliseconds)
{
    static const double lengths[] = {0.001, 0.1, 0.3};
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
        VrKeyframes keys = pointing_keys(90, 2);
        aim(&keys, 1 - lengths[i], 0, VR_LINEAR);
        aim(&keys, 1, 30, VR_SMOOTH);
        g_autoptr(Played) played = play_room("'world': [" FAR_WALL "]", &keys, NULL);
        Vec3 reticle = row_position(row_at_tick(played, "right#reticle", 94));
        assert_near(vr_degrees(atan2(reticle.x, reticle.z)), 30, 0.01);
        assert_near(reticle.z, 8, 1e-6);
    }
}

static Played *look_past(const char *settings)
{
    VrKeyframes keys = pointing_keys(90, 0.2);
    vr_key_move(&keys, VR_HEAD, 0, (Vec3){-1, 1, 0}, VR_LINEAR);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, INFINITY);
    return play_room("'world': [" FAR_WALL "]," BALL_AT("-0.5, 1, 4"), &keys, settings);
}

TEST(the_reticle_snaps_to_an_item_that_the_head_sees_in_front_of_it)
{
    g_autoptr(Played) played = look_past(NULL);
    Vec3 toward_head = vec3_unit_or((Vec3){-1, 0, -8}, VEC3_ZERO);
    assert_vec3_near(row_position(row_at(played, "right#reticle", 0)),
                     vec3_add_scaled((Vec3){-0.5, 1, 4}, toward_head, 0.1), 1e-5);
    assert_near(only_event_of(played, VR_EVENT_GRAB, "ball")->time, 0.1, 1e-9);
    g_autoptr(Played) unsnapped = look_past("telekinesis.snap=false");
    assert_int_equal(count_events(unsnapped, VR_EVENT_GRAB), 0);
}

TEST(in_mouse_mode_the_head_points)
{
    g_autoptr(Played) played = look_past("telekinesis.ray=head items.ball.x=-1");
    assert_vec3_near(row_position(last_row(played, "ball")), (Vec3){-1, 1, 4}, 1e-9);
    assert_string_equal(last_row(played, "ball")->state, "held");
}

TEST(an_item_keeps_its_distance_and_leaves_with_its_own_velocity)
{
    static const double rates[] = {72, 90, 144};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        VrKeyframes keys = pointing_keys(rates[i], 2);
        aim(&keys, 0.5, 0, VR_LINEAR);
        aim(&keys, 2, 90, VR_LINEAR);
        vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, 1.5);
        g_autoptr(Played) played = play_room(BALL_AT("0, 1, 3"), &keys, NULL);
        const VrEvent *release = only_event(played, VR_EVENT_RELEASE);
        assert_near(vec3_distance(release->position, hand), 3, 1e-6);
        Vec3 tangent = quat_rotate(quat_from_yaw(vr_radians(60)), VEC3_RIGHT);
        assert_vec3_near(release->velocity, vec3_scale(tangent, VR_PI), 0.25);
        assert_int_equal(release->attempt, 1);
    }
}

TEST(being_dragged_by_the_rig_is_no_throw)
{
    VrKeyframes keys = pointing_keys(90, 1);
    vr_key_rig(&keys, 0, (VrRig){.scale = 1}, VR_LINEAR);
    vr_key_rig(&keys, 0.5, (VrRig){{5, 0, 0}, 0, 1}, VR_SUDDEN);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, 0.6);
    g_autoptr(Played) played = play_room(BALL_AT("0, 1, 3"), &keys, NULL);
    assert_vec3_near(only_event(played, VR_EVENT_RELEASE)->velocity, VEC3_ZERO, 1e-9);
}

/* A cell of 2 m with walls of 1 cm, around (0, 1, 0). */
#define CELL \
    "'world': [" GROUND ", {'id': 'roof', 'size': [3, 0.01, 3], 'position': [0, 2.005, 0]}," \
    "{'id': 'east', 'size': [0.01, 3, 3], 'position': [1.005, 1, 0]}," \
    "{'id': 'west', 'size': [0.01, 3, 3], 'position': [-1.005, 1, 0]}," \
    "{'id': 'north', 'size': [3, 3, 0.01], 'position': [0, 1, 1.005]}," \
    "{'id': 'south', 'size': [3, 3, 0.01], 'position': [0, 1, -1.005]}]"

static void key_thrashing(VrKeyframes *keys, VrRandom *random)
{
    vr_key_pose(keys, VR_RIGHT, 0.2, (Pose){hand, QUAT_IDENTITY}, VR_LINEAR);
    for (int key = 2; key <= 15; key++) {
        Pose pose = {{vr_random_uniform(random, -2, 2), 0, 0}, QUAT_IDENTITY};
        pose.position.y = vr_random_uniform(random, -1, 3);
        pose.position.z = vr_random_uniform(random, -2, 2);
        pose.rotation = quat_from_yaw(vr_random_uniform(random, -3, 3));
        vr_key_pose(keys, VR_RIGHT, key * 0.2, pose, VR_SMOOTH);
    }
}

TEST(an_item_never_passes_through_geometry)
{
    static const char *const bodies[] = {
        "'kind': 'prop', 'radius': 0.02", "'kind': 'prop', 'size': [0.3, 0.01, 0.1]",
        "'kind': 'prop', 'radius': 0.02, 'height': 0.5", "'kind': 'axe'", "'kind': 'arrow'"};
    for (uint64_t seed = 0; seed < 50; seed++) {
        VrRandom random = vr_random_stream(seed, 0, 0);
        VrKeyframes keys = pointing_keys(90, 3);
        key_thrashing(&keys, &random);
        vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, INFINITY);
        g_autoptr(Played) played = play_room(
            formatted(
                CELL
                ", 'items': [{'id': 'toy', %s, 'position': [0, 1, 0.6], 'rotation': [%d, 40, 10]}]",
                bodies[seed % G_N_ELEMENTS(bodies)], (int)seed * 7),
            &keys, NULL);
        assert_string_equal(last_row(played, "toy")->state, "held");
        assert_true(count_events(played, VR_EVENT_IMPACT) > 0);
        for (int64_t tick = 0; tick <= played->last_tick; tick++) {
            Vec3 offset = vec3_sub(row_position(row_at_tick(played, "toy", tick)), hand);
            assert_between(vr_max(fabs(offset.x), vr_max(fabs(offset.y), fabs(offset.z))), 0, 1);
        }
    }
}

#define BEHIND_WALL \
    "'world': [{'id': 'wall', 'size': [4, 4, 0.2], 'position': [0, 1, 3]}]," BALL_AT("0, 1, 4")

static Played *pull_back(const char *lists)
{
    VrKeyframes keys = pointing_keys(90, 1.5);
    vr_key_move(&keys, VR_RIGHT, 0.5, hand, VR_LINEAR);
    vr_key_move(&keys, VR_RIGHT, 1, (Vec3){0, 1, -1}, VR_SMOOTH);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0.1, INFINITY);
    return play_room(lists, &keys, NULL);
}

TEST(only_a_hidden_item_is_pulled_back_through_a_wall)
{
    g_autoptr(Played) lost = pull_back(BEHIND_WALL ", 'volumes': [{'id': 'gap', 'kind': 'hidden', "
                                                   "'size': [4, 4, 2], 'position': [0, 1, 4.1]}]");
    assert_near(row_field(row_at(lost, "ball", 0), VR_FIELD_HIDDEN), 1, 0);
    assert_vec3_near(only_event(lost, VR_EVENT_RETRIEVE)->position, (Vec3){0, 1, 2.8}, 1e-6);
    assert_vec3_near(row_position(last_row(lost, "ball")), (Vec3){0, 1, 1.8}, 1e-3);
    assert_string_equal(nth_event(lost, VR_EVENT_XRAY, 1)->word, "off");

    g_autoptr(Played) ordinary = pull_back(BEHIND_WALL);
    assert_int_equal(count_events(ordinary, VR_EVENT_GRAB), 0);
    assert_vec3_near(row_position(last_row(ordinary, "ball")), (Vec3){0, 1, 4}, 0);
}

TEST(the_ray_prefers_a_hidden_item_to_a_nearer_one)
{
    g_autoptr(Played) played = pull_back(
        "'items': [{'id': 'near', 'kind': 'prop', 'position': [0, 1, 2]}, {'id': 'far', 'kind': "
        "'prop', 'position': [0, 1, 5]}],"
        "'volumes': [{'id': 'gap', 'kind': 'hidden', 'radius': 1, 'position': [0, 1, 5]}]");
    assert_string_equal(id_of(played, only_event(played, VR_EVENT_GRAB)->item), "far");
}

/* Balls of radius 0.1 on a grid, each checked against the ray by the closed form. */
TEST(in_a_crowd_the_reticle_is_on_the_first_item_along_the_ray)
{
    Vec3 balls[200];
    const char *items = "";
    for (int ball = 0; ball < 200; ball++) {
        int row = ball / 10;
        balls[ball] = (Vec3){ball % 10 * 1.3 - 6, 1, row * 1.1 + 2};
        items = formatted(
            "%s%s{'id': 'b%d', 'kind': 'prop', 'radius': 0.1, 'position': [%.17g, 1, %.17g]}",
            items, ball ? "," : "", ball, balls[ball].x, balls[ball].z);
    }
    VrKeyframes keys = pointing_keys(90, 2);
    aim(&keys, 0, -40, VR_LINEAR);
    aim(&keys, 2, 40, VR_LINEAR);
    g_autoptr(Played) played = play_room(formatted("'items': [%s]", items), &keys, NULL);
    for (int64_t tick = 0; tick <= played->last_tick; tick++) {
        Vec3 ray = quat_forward(row_rotation(row_at_tick(played, "right", tick)));
        double depth = 30;
        for (int ball = 0; ball < 200; ball++) {
            Vec3 way = vec3_sub(balls[ball], hand);
            double room = 0.01 - vec3_length_squared(vec3_cross(way, ray));
            depth = room > 0 ? vr_min(depth, vec3_dot(way, ray) - sqrt(room)) : depth;
        }
        assert_vec3_near(row_position(row_at_tick(played, "right#rawReticle", tick)),
                         vec3_add_scaled(hand, ray, depth), 1e-4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tremor_moves_the_smoothed_reticle_less_than_a_third_as_much),
        cmocka_unit_test(a_flick_is_followed_within_fifty_milliseconds),
        cmocka_unit_test(the_reticle_snaps_to_an_item_that_the_head_sees_in_front_of_it),
        cmocka_unit_test(in_mouse_mode_the_head_points),
        cmocka_unit_test(an_item_keeps_its_distance_and_leaves_with_its_own_velocity),
        cmocka_unit_test(being_dragged_by_the_rig_is_no_throw),
        cmocka_unit_test(an_item_never_passes_through_geometry),
        cmocka_unit_test(only_a_hidden_item_is_pulled_back_through_a_wall),
        cmocka_unit_test(the_ray_prefers_a_hidden_item_to_a_nearer_one),
        cmocka_unit_test(in_a_crowd_the_reticle_is_on_the_first_item_along_the_ray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
