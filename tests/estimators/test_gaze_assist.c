#include "core/player/gaze_assist.h"
#include "tests/math/draw.h"
#include "tests/support/check.h"

#define GRAVITY 9.81

TEST(the_worked_examples_match)
{
    VrParams params = vr_default_params();
    assert_vec3_near(vr_gaze_assist(&params, (Vec3){1, 2, 7}, (Vec3){0, -1, 8}, GRAVITY),
                     (Vec3){0.231902, 5.152643, 6.312153}, 2e-6);
    assert_vec3_near(vr_gaze_assist(&params, (Vec3){1, 3, 12}, (Vec3){0, 1, 8}, GRAVITY),
                     (Vec3){0.223097, 4.264299, 13.135369}, 2e-6);
}

TEST(full_assist_passes_through_the_target)
{
    VrParams params = vr_default_params();
    params.xri_gaze_share = 1;
    params.xri_gaze_angle = 180;
    params.xri_gaze_max_gain = 1000;
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int trial = 0; trial < 1000; trial++) {
        Vec3 target = vec3_add((Vec3){0, 0, 15}, draw_vector(&random, 2));
        Vec3 velocity = vr_gaze_assist(&params, draw_vector(&random, 12), target, GRAVITY);
        double time = target.z / velocity.z;
        assert_vec3_near(
            vec3_add_scaled(vec3_scale(velocity, time), VEC3_UP, -GRAVITY * time * time / 2),
            target, 1e-8);
    }
}

TEST(some_throws_get_no_help)
{
    VrParams params = vr_default_params();
    const struct {
        Vec3 velocity, target;
    } cases[] = {{{0, 6, 6}, {0, 0, 8}}, {{0, 0, 0.2}, {0, 0, 8}}, {{0, -3, 0}, {0, -1, 0}},
                 {{0, 9, 8}, {0, 4, 4}}, {{0, 0, 0}, {0, 0, 8}},   {{0, 1, 8}, {0, 0, 0}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_vec3_near(vr_gaze_assist(&params, cases[i].velocity, cases[i].target, GRAVITY),
                         cases[i].velocity, 0);
    }
}

TEST(a_weightless_item_goes_straight_at_the_target)
{
    VrParams params = vr_default_params();
    assert_vec3_near(vr_gaze_assist(&params, (Vec3){0, 5, 12}, (Vec3){0, 0, 8}, 0),
                     (Vec3){0, 0, 13}, 1e-14);
}

TEST(the_perfect_throw_is_capped_before_the_blend)
{
    VrParams params = vr_default_params();
    Vec3 velocity = vr_gaze_assist(&params, (Vec3){0, 0, 1}, (Vec3){0, 0, 100}, GRAVITY);
    assert_near(vec3_length(velocity), 0.2 * 1 + 0.8 * 10, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_examples_match),
        cmocka_unit_test(full_assist_passes_through_the_target),
        cmocka_unit_test(some_throws_get_no_help),
        cmocka_unit_test(a_weightless_item_goes_straight_at_the_target),
        cmocka_unit_test(the_perfect_throw_is_capped_before_the_blend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
