#include "tests/math/draw.h"
#include "tests/support/check.h"

TEST(euler_angles_turn_about_z_then_x_then_y)
{
    assert_quat_near(quat_from_euler_degrees((Vec3){30, 45, 60}),
                     quat_normalize((Quat){0.391904, 0.200562, 0.360423, 0.822363}), 3e-6);
    Axes axes = quat_axes(quat_from_euler_degrees((Vec3){30, 60, 90}));
    assert_vec3_near(axes.forward, (Vec3){0.75, -0.5, sqrt(3) / 4}, 1e-14);
    assert_vec3_near(axes.up, (Vec3){-0.5, 0, sqrt(3) / 2}, 1e-14);
}

TEST(looking_follows_unity)
{
    assert_quat_near(quat_look((Vec3){1, 1, 1}, VEC3_UP),
                     quat_normalize((Quat){-0.279848, 0.364705, 0.115917, 0.880476}), 3e-6);
    assert_quat_near(quat_look(VEC3_ZERO, VEC3_UP), QUAT_IDENTITY, 0);
    assert_quat_near(quat_look(VEC3_UP, VEC3_UP), quat_from_euler_degrees((Vec3){-90, 0, 0}),
                     1e-14);
    Vec3 back = {0, 0, -1};
    assert_vec3_near(quat_forward(quat_look(back, VEC3_FORWARD)), back, 1e-14);
}

TEST(slerp_goes_the_short_way_and_stops_at_its_ends)
{
    Quat quarter = {0, -sqrt(0.5), 0, -sqrt(0.5)};
    assert_quat_near(quat_slerp(QUAT_IDENTITY, quarter, 0.25), quat_from_yaw(VR_PI / 8), 1e-14);
    assert_quat_near(quat_slerp(QUAT_IDENTITY, quarter, 2), quarter, 1e-15);
    assert_quat_near(quat_slerp(QUAT_IDENTITY, quarter, -1), QUAT_IDENTITY, 0);
}

TEST(slerp_turns_evenly_through_any_angle)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    for (int trial = 0; trial < 10000; trial++) {
        Quat from = draw_rotation(&random);
        Vec3 axis = draw_direction(&random);
        double angle = draw_magnitude(&random, 1e-6, 3);
        double fraction = vr_random_uniform(&random, 0, 1);
        Quat to = quat_multiply(quat_exp(vec3_scale(axis, angle - trial % 2 * 2 * VR_PI)), from);
        Quat between = quat_slerp(from, to, fraction);
        assert_quat_near(between, quat_multiply(quat_exp(vec3_scale(axis, angle * fraction)), from),
                         1e-14);
        assert_near(quat_dot(between, between), 1, 1e-14);
        assert_near(quat_slerp(from, from, fraction).x, from.x, 0);
    }
}

TEST(every_form_of_a_rotation_converts_back)
{
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int trial = 0; trial < 10000; trial++) {
        Quat rotation = trial % 4 ? draw_rotation(&random)
                                  : quat_exp(vec3_scale(draw_direction(&random), VR_PI));
        assert_quat_near(quat_from_axes(quat_axes(rotation)), rotation, 1e-12);
        assert_quat_near(quat_exp(quat_log(rotation)), rotation, 1e-12);
        assert_quat_near(quat_from_euler(quat_to_euler(rotation)), rotation, 1e-10);
        Axes axes = quat_axes(rotation);
        assert_quat_near(quat_look(axes.forward, axes.up), rotation, 1e-12);
        assert_true(vec3_length(quat_log(rotation)) <= VR_PI + 1e-14);
    }
}

TEST(turning_a_vector_follows_rodrigues)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    for (int trial = 0; trial < 1000; trial++) {
        Vec3 axis = draw_direction(&random);
        Vec3 vector = draw_vector(&random, 1);
        double angle = vr_random_uniform(&random, -7, 7);
        Vec3 along = vec3_scale(axis, vec3_dot(axis, vector));
        Vec3 expected = vec3_add_scaled(vec3_lerp(along, vector, cos(angle)),
                                        vec3_cross(axis, vector), sin(angle));
        assert_vec3_near(quat_rotate(quat_exp(vec3_scale(axis, angle)), vector), expected, 1e-13);
    }
}

TEST(a_relative_pose_composes_back)
{
    VrRandom random = vr_random_stream(3, 0, 0);
    for (int trial = 0; trial < 1000; trial++) {
        Pose poses[2];
        for (int i = 0; i < 2; i++) {
            poses[i].position = draw_vector(&random, 10);
            poses[i].rotation = draw_rotation(&random);
        }
        Pose again = pose_compose(poses[0], pose_relative(poses[0], poses[1]));
        assert_vec3_near(again.position, poses[1].position, 1e-12);
        assert_quat_near(again.rotation, poses[1].rotation, 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(euler_angles_turn_about_z_then_x_then_y),
        cmocka_unit_test(looking_follows_unity),
        cmocka_unit_test(slerp_goes_the_short_way_and_stops_at_its_ends),
        cmocka_unit_test(slerp_turns_evenly_through_any_angle),
        cmocka_unit_test(every_form_of_a_rotation_converts_back),
        cmocka_unit_test(turning_a_vector_follows_rodrigues),
        cmocka_unit_test(a_relative_pose_composes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
