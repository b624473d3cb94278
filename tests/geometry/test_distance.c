#include "core/geometry/distance.h"
#include "tests/geometry/draw_shapes.h"
#include "tests/support/check.h"

typedef struct {
    VrShape first, second;
    Pose first_pose, second_pose;
} Pair;

static VrSeparation measure(const Pair *pair)
{
    return vr_distance(&pair->first, &pair->first_pose, &pair->second, &pair->second_pose);
}

static double height_above_surface(const VrShape *shape, const Pose *pose, Vec3 point)
{
    if (shape->kind == VR_PLANE) {
        return point.y - pose->position.y;
    }
    Vec3 local = pose_local_point(*pose, point);
    Vec3 beyond =
        vec3_sub((Vec3){fabs(local.x), fabs(local.y), fabs(local.z)}, shape->half_extents);
    double inside = vr_min(vr_max(beyond.x, vr_max(beyond.y, beyond.z)), 0);
    return vec3_length(vec3_max(beyond, VEC3_ZERO)) + inside - shape->radius;
}

static double gap_along(const Pair *pair, Vec3 normal)
{
    return -farthest_along(&pair->first, &pair->first_pose, vec3_scale(normal, -1)) -
           farthest_along(&pair->second, &pair->second_pose, normal);
}

/* Two surface points a distance apart, with a gap as wide between them, prove that distance. */
static void assert_proven(const Pair *pair, double tolerance, double gap_tolerance)
{
    VrSeparation found = measure(pair);
    Vec3 on_first = vec3_add_scaled(found.point, found.normal, found.distance);
    assert_near(vec3_length(found.normal), 1, 1e-11);
    assert_near(height_above_surface(&pair->second, &pair->second_pose, found.point), 0, tolerance);
    assert_near(height_above_surface(&pair->first, &pair->first_pose, on_first), 0, tolerance);
    assert_near(gap_along(pair, found.normal), found.distance, gap_tolerance);
}

static Pair draw_pair(VrRandom *random, double smallest, double largest)
{
    Pair pair;
    pair.first = draw_shape(random, smallest, largest);
    pair.second = draw_shape_or_plane(random, smallest, largest);
    double spread = (vr_outer_radius(&pair.first) + vr_outer_radius(&pair.second)) / 3;
    pair.first_pose = draw_pose(random, spread);
    pair.second_pose = draw_pose(random, spread);
    return pair;
}

TEST(distances_are_exact_from_a_tenth_of_a_millimetre_to_300_metres)
{
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int trial = 0; trial < 50000; trial++) {
        Pair pair = draw_pair(&random, 1e-4, trial % 2 ? 300 : 1);
        assert_proven(&pair, 1e-8, 1e-7);
    }
}

TEST(shapes_that_barely_touch_have_a_true_normal)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    const double gaps[] = {1e-5, 1e-7, 0, -1e-9};
    for (int trial = 0; trial < 40000; trial++) {
        Pair pair = draw_pair(&random, 0.005, 3);
        VrSeparation before = measure(&pair);
        double gap = gaps[trial % 4];
        pair.first_pose.position =
            vec3_add_scaled(pair.first_pose.position, before.normal, gap - before.distance);
        assert_near(measure(&pair).distance, gap, 2e-9);
        assert_proven(&pair, 1e-8, 5e-8);
    }
}

TEST(an_overlap_is_left_by_the_shortest_way)
{
    VrRandom random = vr_random_stream(3, 0, 0);
    int overlaps = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Pair pair = draw_pair(&random, 0.3, 2);
        double distance = measure(&pair).distance;
        if (distance > 0 || pair.second.kind == VR_PLANE) {
            continue;
        }
        overlaps++;
        for (int direction = 0; direction < 100; direction++) {
            assert_true(gap_along(&pair, draw_direction(&random)) <= distance + 1e-10);
        }
    }
    assert_true(overlaps > 500);
}

TEST(a_point_in_a_box_leaves_by_the_nearest_face)
{
    Pair pair = {
        vr_sphere(0), vr_box((Vec3){2, 4, 6}), {{0.1, 0, -2.75}, QUAT_IDENTITY}, POSE_IDENTITY};
    VrSeparation found = measure(&pair);
    assert_near(found.distance, -0.25, 1e-15);
    assert_vec3_near(found.normal, (Vec3){0, 0, -1}, 0);
    assert_vec3_near(found.point, (Vec3){0.1, 0, -3}, 1e-15);
}

TEST(shapes_with_one_centre_still_have_a_way_out)
{
    const VrShape shapes[] = {vr_sphere(0.5), vr_capsule(0.5, 3), vr_box((Vec3){1, 2, 3})};
    for (int i = 0; i < 9; i++) {
        Pair pair = {shapes[i / 3], shapes[i % 3], POSE_IDENTITY, POSE_IDENTITY};
        assert_near(measure(&pair).distance, -1, 1e-15);
        assert_proven(&pair, 1e-14, 1e-14);
    }
}

TEST(bounds_touch_the_shape_on_every_side)
{
    VrRandom random = vr_random_stream(4, 0, 0);
    const Vec3 axes[] = {VEC3_RIGHT, VEC3_UP, VEC3_FORWARD};
    for (int trial = 0; trial < 3000; trial++) {
        VrShape shape = draw_shape(&random, 0.01, 3);
        Pose pose = draw_pose(&random, 5);
        VrBounds bounds = vr_shape_bounds(&shape, &pose);
        Vec3 axis = axes[trial % 3];
        assert_near(vec3_dot(bounds.high, axis), farthest_along(&shape, &pose, axis), 1e-10);
        assert_near(-vec3_dot(bounds.low, axis),
                    farthest_along(&shape, &pose, vec3_scale(axis, -1)), 1e-10);
    }
}

static Vec3 inertia_by_grid(const VrShape *shape)
{
    enum { CELLS = 80 };
    Vec3 reach = vr_shape_bounds(shape, &POSE_IDENTITY).high;
    Vec3 sum = VEC3_ZERO;
    int inside = 0;
    for (int cell = 0; cell < CELLS * CELLS * CELLS; cell++) {
        const int index[] = {cell % CELLS, cell / CELLS % CELLS, cell / CELLS / CELLS};
        Vec3 point = {reach.x * ((2 * index[0] + 1.0) / CELLS - 1),
                      reach.y * ((2 * index[1] + 1.0) / CELLS - 1),
                      reach.z * ((2 * index[2] + 1.0) / CELLS - 1)};
        if (height_above_surface(shape, &POSE_IDENTITY, point) <= 0) {
            sum = vec3_add(sum, (Vec3){point.x * point.x, point.y * point.y, point.z * point.z});
            inside++;
        }
    }
    return vec3_scale((Vec3){sum.y + sum.z, sum.x + sum.z, sum.x + sum.y}, 1.0 / inside);
}

TEST(inertia_agrees_with_a_sum_over_a_grid)
{
    const VrShape shapes[] = {vr_sphere(0.7), vr_capsule(0.4, 1.8), vr_box((Vec3){1, 2, 0.5})};
    for (int i = 0; i < 3; i++) {
        assert_vec3_near(vr_shape_inertia(&shapes[i]), inertia_by_grid(&shapes[i]), 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_are_exact_from_a_tenth_of_a_millimetre_to_300_metres),
        cmocka_unit_test(shapes_that_barely_touch_have_a_true_normal),
        cmocka_unit_test(an_overlap_is_left_by_the_shortest_way),
        cmocka_unit_test(a_point_in_a_box_leaves_by_the_nearest_face),
        cmocka_unit_test(shapes_with_one_centre_still_have_a_way_out),
        cmocka_unit_test(bounds_touch_the_shape_on_every_side),
        cmocka_unit_test(inertia_agrees_with_a_sum_over_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
