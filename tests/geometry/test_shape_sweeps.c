#include "core/geometry/sweep.h"
#include "tests/geometry/draw_shapes.h"
#include "tests/support/check.h"

enum { STEPS = 200 };

static VrSweep moving(VrShape shape, Vec3 from, Vec3 to)
{
    return (VrSweep){.shape = shape, .from = {from, QUAT_IDENTITY}, .to = {to, QUAT_IDENTITY}};
}

static VrSweep still(VrShape shape, Vec3 position)
{
    return moving(shape, position, position);
}

static Pose shape_pose(const VrSweep *sweep, double fraction)
{
    return pose_compose(vr_sweep_pose(sweep, fraction), (Pose){sweep->offset, QUAT_IDENTITY});
}

static VrSeparation separation_at(const VrSweep *first, const VrSweep *second, double fraction)
{
    Pose first_pose = shape_pose(first, fraction);
    Pose second_pose = shape_pose(second, fraction);
    return vr_distance(&first->shape, &first_pose, &second->shape, &second_pose);
}

static VrMeeting nearest_by_steps(const VrSweep *first, const VrSweep *second, double start,
                                  double end)
{
    VrMeeting nearest = {.separation.distance = INFINITY};
    for (int step = 0; step <= STEPS; step++) {
        double fraction = vr_lerp(start, end, (double)step / STEPS);
        VrSeparation separation = separation_at(first, second, fraction);
        if (separation.distance < nearest.separation.distance) {
            nearest = (VrMeeting){fraction, separation};
        }
    }
    return nearest;
}

static VrSweep draw_sweep(VrRandom *random, VrShape shape, double turn)
{
    VrSweep sweep = {.shape = shape, .from = draw_pose(random, 0.5)};
    sweep.to = sweep.from;
    if (draw_below(random, 4) > 0) {
        sweep.to.position = draw_vector(random, 0.5);
    }
    if (draw_below(random, 4) > 0) {
        sweep.to.rotation = quat_multiply(quat_exp(draw_vector(random, turn)), sweep.from.rotation);
    }
    sweep.offset = draw_vector(random, draw_below(random, 2) * 0.3);
    sweep.bulge = draw_vector(random, draw_below(random, 2) * 0.1 * turn);
    return sweep;
}

/* A touch that is reported is real, and there is no overlap before it. */
static bool touches_as_steps_do(const VrSweep *first, const VrSweep *second)
{
    VrMeeting meeting = {.fraction = 1};
    bool touches = vr_time_of_impact(first, second, &meeting);
    if (touches) {
        double distance = separation_at(first, second, meeting.fraction).distance;
        assert_near(meeting.separation.distance, distance, 1e-9);
        assert_true(distance <= VR_TOUCH_DISTANCE + 1e-9);
    }
    if (meeting.fraction > 0) {
        assert_true(nearest_by_steps(first, second, 0, meeting.fraction).separation.distance >
                    -1e-8);
    }
    return touches;
}

TEST(the_first_touch_agrees_with_small_steps)
{
    VrRandom random = vr_random_stream(1, 0, 0);
    int touches = 0;
    for (int trial = 0; trial < 3000; trial++) {
        VrSweep first = draw_sweep(&random, draw_shape(&random, 0.005, 3), 1.5);
        VrSweep second = draw_sweep(&random, draw_shape_or_plane(&random, 0.005, 3), 1.5);
        touches += touches_as_steps_do(&first, &second);
    }
    assert_between(touches, 500, 2500);
}

/* The first sweep is moved so that at its nearest step it just overlaps, or just does not. */
TEST(the_slightest_graze_is_found)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    for (int trial = 0; trial < 1000; trial++) {
        VrSweep first = draw_sweep(&random, draw_shape(&random, 0.005, 2), 1);
        VrSweep second = draw_sweep(&random, draw_shape_or_plane(&random, 0.005, 2), 1);
        VrSeparation nearest = nearest_by_steps(&first, &second, 0, 1).separation;
        double gap = trial % 2 ? 1e-6 : -1e-6;
        Vec3 shift = vec3_scale(nearest.normal, gap - nearest.distance);
        first.from.position = vec3_add(first.from.position, shift);
        first.to.position = vec3_add(first.to.position, shift);
        assert_true(touches_as_steps_do(&first, &second) || gap > 0);
    }
}

TEST(a_blade_meets_a_wire_at_the_angle_of_the_closed_form)
{
    VrSweep blade = still(vr_capsule(0.0025, 1), VEC3_ZERO);
    blade.offset = (Vec3){0, 0.5, 0};
    blade.to.rotation = quat_exp((Vec3){1, 0, 0});
    const double reaches[] = {0.02, 0.5, 0.99, 1.0026};
    for (int i = 0; i < 4; i++) {
        VrSweep wire =
            still(vr_capsule(0.0025, 10), (Vec3){0, reaches[i] * cos(0.6), reaches[i] * sin(0.6)});
        wire.from.rotation = wire.to.rotation = quat_exp((Vec3){0, 0, VR_PI / 2});
        VrMeeting meeting;
        assert_true(vr_time_of_impact(&blade, &wire, &meeting) == (reaches[i] < 1));
        if (reaches[i] < 1) {
            assert_near(meeting.fraction, 0.6 - asin(0.005 / reaches[i]), 1e-5);
        }
    }
}

TEST(spinning_shapes_skim_the_ground_without_touching)
{
    const VrShape shapes[] = {vr_sphere(0.0025), vr_box((Vec3){1, 0.005, 1})};
    const VrSweep grounds[] = {still(vr_plane(), VEC3_ZERO),
                               still(vr_box((Vec3){300, 2, 300}), (Vec3){0, -1, 0})};
    for (int i = 0; i < 4; i++) {
        VrSweep skimmer = moving(shapes[i / 2], (Vec3){0, 0.002501, 0}, (Vec3){0, 0.002501, 100});
        skimmer.to.rotation = quat_exp(i / 2 == 0 ? (Vec3){3, 0, 0} : (Vec3){0, 3, 0});
        VrMeeting meeting;
        assert_false(vr_time_of_impact(&skimmer, &grounds[i % 2], &meeting));
    }
}

TEST(nothing_tunnels_at_ten_kilometres_a_second)
{
    VrSweep bullet = moving(vr_sphere(5e-5), (Vec3){0, 0, -40}, (Vec3){0, 0, 71});
    VrSweep foil = still(vr_box((Vec3){1, 1, 1e-4}), VEC3_ZERO);
    VrMeeting meeting;
    assert_true(vr_time_of_impact(&bullet, &foil, &meeting));
    assert_near(meeting.fraction, (40 - 1e-4) / 111, 1e-14);
    assert_vec3_near(meeting.separation.normal, (Vec3){0, 0, -1}, 1e-14);
}

/* The height is 1 - 2f + 4f(1 - f). */
TEST(an_arc_lands_where_the_parabola_does)
{
    VrSweep ball = moving(vr_sphere(0), (Vec3){0, 1, 0}, (Vec3){0, -1, 10});
    ball.bulge = VEC3_UP;
    VrSweep ground = still(vr_plane(), VEC3_ZERO);
    VrMeeting meeting;
    assert_true(vr_time_of_impact(&ball, &ground, &meeting));
    assert_near(meeting.fraction, (1 + sqrt(5)) / 4, 1e-14);
}

TEST(a_ray_stops_at_the_near_side_and_at_its_own_end)
{
    VrShape ball = vr_sphere(1);
    Pose pose = {{0.6, 0, 5}, QUAT_IDENTITY};
    VrMeeting meeting;
    assert_false(vr_cast_ray(VEC3_ZERO, (Vec3){0, 0, 4.19}, &ball, &pose, &meeting));
    assert_true(vr_cast_ray(VEC3_ZERO, (Vec3){0, 0, 10}, &ball, &pose, &meeting));
    assert_vec3_near(meeting.separation.point, (Vec3){0, 0, 4.2}, 1e-6);
}

TEST(bounds_hold_the_whole_sweep)
{
    VrRandom random = vr_random_stream(3, 0, 0);
    for (int trial = 0; trial < 2000; trial++) {
        VrSweep sweep = draw_sweep(&random, draw_shape(&random, 0.005, 3), 1.5);
        VrBounds whole = vr_sweep_bounds(&sweep);
        for (int step = 0; step <= 50; step++) {
            Pose pose = shape_pose(&sweep, step / 50.0);
            VrBounds joined = vr_bounds_join(whole, vr_shape_bounds(&sweep.shape, &pose));
            assert_vec3_near(joined.low, whole.low, 0);
            assert_vec3_near(joined.high, whole.high, 0);
        }
    }
}

TEST(bounds_are_tight_for_a_shape_that_hardly_turns)
{
    VrSweep plank = moving(vr_box((Vec3){0.1, 0.02, 2}), VEC3_ZERO, VEC3_RIGHT);
    plank.to.rotation = quat_from_yaw(0.01);
    assert_vec3_near(vr_sweep_bounds(&plank).high, (Vec3){1.06, 0.01, 1.0005}, 1e-4);
}

/* Without turning, the distance has only one minimum; with a little beside much travel, nearly so.
 */
TEST(the_closest_approach_agrees_with_small_steps)
{
    VrRandom random = vr_random_stream(4, 0, 0);
    int in_between = 0;
    for (int trial = 0; trial < 1000; trial++) {
        double turn = trial % 2 ? 0.01 : 0;
        VrSweep first = draw_sweep(&random, draw_shape(&random, 0.005, 0.5), turn);
        VrSweep second = draw_sweep(&random, draw_shape(&random, 0.005, 0.5), turn);
        first.to.position = vec3_add(first.from.position, draw_direction(&random));
        VrMeeting found = vr_closest_approach(&first, &second);
        double least = nearest_by_steps(&first, &second, 0, 1).separation.distance;
        assert_near(found.separation.distance,
                    separation_at(&first, &second, found.fraction).distance, 1e-9);
        assert_true(found.separation.distance <= least + 1e-9 + turn / 100);
        in_between += found.fraction > 0 && found.fraction < 1;
    }
    assert_true(in_between > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_touch_agrees_with_small_steps),
        cmocka_unit_test(the_slightest_graze_is_found),
        cmocka_unit_test(a_blade_meets_a_wire_at_the_angle_of_the_closed_form),
        cmocka_unit_test(spinning_shapes_skim_the_ground_without_touching),
        cmocka_unit_test(nothing_tunnels_at_ten_kilometres_a_second),
        cmocka_unit_test(an_arc_lands_where_the_parabola_does),
        cmocka_unit_test(a_ray_stops_at_the_near_side_and_at_its_own_end),
        cmocka_unit_test(bounds_hold_the_whole_sweep),
        cmocka_unit_test(bounds_are_tight_for_a_shape_that_hardly_turns),
        cmocka_unit_test(the_closest_approach_agrees_with_small_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
