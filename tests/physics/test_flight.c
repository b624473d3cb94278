/* Free flight, against closed forms. */
#include "core/math/random.h"
#include "tests/support/play.h"

static const Vec3 start = {0, 1.5, 0};
static const Vec3 gravity = {0, -9.81, 0};

static Played *fly(const char *kind, Vec3 velocity, double duration, const char *settings)
{
    return play(formatted("{'duration': %g, 'launches': [{'id': 'shot', 'kind': '%s', 'time': 0,"
                          " 'position': [0, 1.5, 0], 'velocity': [%.17g, %.17g, %.17g]}]}",
                          duration, kind, velocity.x, velocity.y, velocity.z),
                NULL, settings);
}

static Vec3 parabola(Vec3 velocity, double time)
{
    return vec3_add_scaled(vec3_add_scaled(start, velocity, time), gravity, time * time / 2);
}

static Vec3 random_velocity(VrRandom *random)
{
    double x = vr_random_uniform(random, -40, 40);
    double y = vr_random_uniform(random, -40, 40);
    double z = vr_random_uniform(random, -40, 40);
    return (Vec3){x, y, z};
}

/* `lag` is in steps: how much earlier than the parabola's the flight's gravity seems to start. */
static void assert_follows_parabola(const char *flight, double lag)
{
    const char *const kinds[] = {"prop", "axe", "arrow"};
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int trial = 0; trial < 12; trial++) {
        Vec3 velocity = random_velocity(&random);
        double rate = floor(vr_random_uniform(&random, 30, 240));
        g_autoptr(Played) played =
            fly(kinds[trial % 3], velocity, 4,
                formatted("physics.flight=%s physics.rate=%g", flight, rate));
        for (int64_t tick = 0; tick <= played->last_tick; tick++) {
            double time = (double)tick / rate;
            const VrRow *row = row_at_tick(played, "shot", tick);
            Vec3 expected = vec3_add_scaled(parabola(velocity, time), gravity, lag * time / rate);
            assert_vec3_near(row_position(row), expected, 1e-9);
            assert_vec3_near(row_velocity(row), vec3_add_scaled(velocity, gravity, time), 1e-9);
        }
    }
}

TEST(exact_flight_is_the_parabola)
{
    assert_follows_parabola("exact", 0);
}

TEST(unity_flight_sinks_below_the_parabola_by_its_step_error)
{
    assert_follows_parabola("unity", 0.5);
}

/* The figures were worked out by stepping each engine's published rule. */
TEST(each_engine_has_its_own_rule_for_drag)
{
    const struct {
        const char *settings;
        Vec3 after_a_second;
    } engines[] = {
        {"physics.flight=unity physics.rate=50", {0, -0.503100, 8}},
        {"physics.flight=unity physics.rate=50 prop.drag=0.5", {0, -0.386415, 6.256704}},
        {"physics.flight=godot physics.rate=60 physics.gravity=9.8 prop.drag=0.1",
         {0, -0.469871, 7.606347}},
        {"physics.flight=unreal physics.rate=90 physics.gravity=9.8 prop.drag=0.01",
         {0, -0.452721, 7.959689}},
    };
    for (size_t index = 0; index < VR_COUNT_OF(engines); index++) {
        g_autoptr(Played) played = fly("prop", (Vec3){0, 3, 8}, 1, engines[index].settings);
        assert_vec3_near(row_position(row_at(played, "shot", 1)), engines[index].after_a_second,
                         1e-6);
    }
}

TEST(exact_flight_with_drag_solves_its_differential_equation)
{
    const double drag = 0.5;
    const Vec3 velocity = {1, 3, 8};
    g_autoptr(Played) played = fly("prop", velocity, 2, "physics.flight=exact prop.drag=0.5");
    Vec3 terminal = vec3_scale(gravity, 1 / drag);
    Vec3 expected = vec3_add_scaled(vec3_add_scaled(start, terminal, 2),
                                    vec3_sub(velocity, terminal), (1 - vr_exp(-drag * 2)) / drag);
    assert_vec3_near(row_position(row_at(played, "shot", 2)), expected, 1e-9);
}

TEST(an_arrow_points_along_its_velocity)
{
    g_autoptr(Played) played = fly("arrow", (Vec3){3, 8, 10}, 2, NULL);
    for (int64_t tick = 0; tick <= played->last_tick; tick++) {
        const VrRow *row = row_at_tick(played, "shot", tick);
        assert_near(vec3_angle(quat_forward(row_rotation(row)), row_velocity(row)), 0, 1e-9);
    }
}

TEST(a_launch_starts_at_the_next_tick_and_goes_after_its_lifetime)
{
    g_autoptr(Played) played =
        play("{'duration': 3, 'launches': [{'id': 'shot', 'kind': 'prop', 'time': 0.25,"
             " 'position': [1, 2, 3], 'velocity': [4, 0, 0], 'lifetime': 2}]}",
             NULL, "physics.rate=10");
    assert_int_equal(only_event(played, VR_EVENT_LAUNCH)->tick, 3);
    assert_null(find_row(played, "shot", 2));
    assert_vec3_near(row_position(row_at_tick(played, "shot", 3)), (Vec3){1, 2, 3}, 0);
    assert_vec3_near(quat_forward(row_rotation(row_at_tick(played, "shot", 3))), VEC3_RIGHT, 1e-12);
    assert_non_null(find_row(played, "shot", 22));
    assert_null(find_row(played, "shot", 24));
    assert_false(only_attempt(played)->hit);
    assert_near(only_attempt(played)->flight_time, 2, 1e-9);
}

TEST(a_run_without_a_duration_ends_with_its_last_flight)
{
    g_autoptr(Played) played =
        play("{'launches': [{'id': 'shot', 'kind': 'arrow', 'time': 1, 'velocity': [0, 0, 1]}]}",
             NULL, "physics.maxFlight=2");
    assert_in_range(played->last_tick, 270, 271);
    assert_int_equal(only_attempt(played)->struck.class, VR_NOTHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_flight_is_the_parabola),
        cmocka_unit_test(unity_flight_sinks_below_the_parabola_by_its_step_error),
        cmocka_unit_test(each_engine_has_its_own_rule_for_drag),
        cmocka_unit_test(exact_flight_with_drag_solves_its_differential_equation),
        cmocka_unit_test(an_arrow_points_along_its_velocity),
        cmocka_unit_test(a_launch_starts_at_the_next_tick_and_goes_after_its_lifetime),
        cmocka_unit_test(a_run_without_a_duration_ends_with_its_last_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
