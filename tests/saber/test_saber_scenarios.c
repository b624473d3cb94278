/* The claims that the saber's scenarios make. */
#include "tests/support/play.h"

static double deflect_rate(const char *settings)
{
    g_autoptr(Played) played = play_file(source_path("scenarios/saber-trail.json"), NULL, settings);
    return measured(played, VR_MEASURE_DEFLECT_RATE);
}

TEST(wild_swings_block_far_more_with_a_trail_and_every_third_sample_loses_little)
{
    for (int seed = 0; seed < 3; seed++) {
        const char *seeds =
            formatted("turrets.leftGun.seed=%d turrets.rightGun.seed=%d", seed, seed);
        double none = deflect_rate(formatted("%s saber.trailSamples=0", seeds));
        double full = deflect_rate(formatted("%s saber.trailStride=1", seeds));
        double thinned = deflect_rate(seeds);
        assert_true(none > 0 && thinned > 5 * none);
        assert_between(thinned / full, 0.85, 1.02);
    }
}

TEST(crates_slide_as_far_as_their_push_and_friction_allow)
{
    g_autoptr(Played) played = play_file(source_path("scenarios/crate-room.json"), NULL, NULL);
    for (int mass = 20; mass <= 40; mass += 20) {
        double speed = 60.0 / mass;
        double slide = speed * speed / (2 * 0.6 * 9.81);
        assert_near(row_position(last_row(played, formatted("crate%dkg", mass))).z - 2, slide,
                    0.05 * slide);
    }
    only_event_of(played, VR_EVENT_IMPACT, "crate2kg");
    only_event_of(played, VR_EVENT_IMPACT, "crate10kg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            wild_swings_block_far_more_with_a_trail_and_every_third_sample_loses_little),
        cmocka_unit_test(crates_slide_as_far_as_their_push_and_friction_allow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
