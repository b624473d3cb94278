#include "tests/math/draw.h"
#include "tests/support/check.h"

enum { DRAWS = 100000 };

TEST(portable_functions_agree_with_the_c_library)
{
    VrRandom random = vr_random_stream(1, 0, 0);
    for (int trial = 0; trial < 10000; trial++) {
        double x = vr_random_uniform(&random, -20, 20);
        double y = vr_random_uniform(&random, 0.001, 1);
        assert_near(vr_sincos(x).sin, sin(x), 1e-15);
        assert_near(vr_sincos(x).cos, cos(x), 1e-15);
        assert_near(vr_asin(y), asin(y), 2e-15);
        assert_near(vr_atan2(y, x), atan2(y, x), 2e-15);
        assert_near(vr_log(y), log(y), 2e-15);
        assert_near(vr_exp(x) / exp(x), 1, 1e-15);
        assert_near(vr_expm1(y * 1e-9) / expm1(y * 1e-9), 1, 1e-15);
        assert_near(vr_pow(y, x) / pow(y, x), 1, 1e-15);
    }
    assert_near(vr_asin(1 + 1e-9), VR_PI / 2, 1e-15);
}

TEST(a_ramp_of_no_length_is_a_step)
{
    assert_near(vr_ramp(2.5, 2, 4), 0.25, 0);
    assert_near(vr_ramp(1.9, 2, 2), 0, 0);
    assert_near(vr_ramp(2, 2, 2), 1, 0);
}

/* The tolerances below are four standard errors. */
TEST(uniform_draws_fill_their_range_evenly)
{
    VrRandom random = vr_random_stream(2, 0, 0);
    int bins[10] = {0};
    for (int draw = 0; draw < DRAWS; draw++) {
        double value = vr_random_uniform(&random, -3, 7);
        assert_true(value >= -3 && value < 7);
        bins[(int)(value + 3)]++;
    }
    for (int bin = 0; bin < 10; bin++) {
        assert_near(bins[bin], DRAWS * 0.1, 4 * sqrt(DRAWS * 0.09));
    }
}

TEST(normal_draws_have_the_moments_of_the_bell_curve)
{
    VrRandom random = vr_random_stream(3, 0, 0);
    Vec3 moments = VEC3_ZERO;
    for (int draw = 0; draw < DRAWS; draw++) {
        double value = vr_random_normal(&random);
        moments =
            vec3_add_scaled(moments, (Vec3){value, value * value, pow(value, 4)}, 1.0 / DRAWS);
    }
    assert_near(moments.x, 0, 4 * sqrt(1.0 / DRAWS));
    assert_near(moments.y, 1, 4 * sqrt(2.0 / DRAWS));
    assert_near(moments.z, 3, 4 * sqrt(96.0 / DRAWS));
}

static double correlation(VrRandom first, VrRandom second)
{
    double sum = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        sum += vr_random_normal(&first) * vr_random_normal(&second);
    }
    return sum / DRAWS;
}

TEST(a_key_repeats_its_stream_and_its_neighbours_are_unrelated)
{
    VrRandom stream = vr_random_stream(5, 5, 5);
    assert_near(correlation(stream, vr_random_stream(5, 5, 5)), 1, 4 * sqrt(2.0 / DRAWS));
    assert_near(correlation(stream, vr_random_stream(6, 5, 5)), 0, 4 * sqrt(1.0 / DRAWS));
    assert_near(correlation(stream, vr_random_stream(5, 6, 5)), 0, 4 * sqrt(1.0 / DRAWS));
    assert_near(correlation(stream, vr_random_stream(5, 5, 6)), 0, 4 * sqrt(1.0 / DRAWS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portable_functions_agree_with_the_c_library),
        cmocka_unit_test(a_ramp_of_no_length_is_a_step),
        cmocka_unit_test(uniform_draws_fill_their_range_evenly),
        cmocka_unit_test(normal_draws_have_the_moments_of_the_bell_curve),
        cmocka_unit_test(a_key_repeats_its_stream_and_its_neighbours_are_unrelated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
