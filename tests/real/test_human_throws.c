/* The synthetic thrower, beside Andrea Loriedo's dart throws and a ball throw recorded by Miller,
 * Banerjee and Banerjee. */
#include "core/synth/person.h"
#include "tests/real/people.h"

typedef struct {
    double speed, duration;
    double speed_spread, yaw_spread, pitch_spread; /* in per cent and degrees */
} Throwing;

/* The spreads are pooled within blocks of three throws. */
static Throwing summarise_throws(const Stroke *strokes, int count)
{
    Throwing sums = {0};
    for (int i = 0; i < count; i++) {
        Vec3 own = strokes[i].velocity;
        Vec3 other = strokes[i - i % 3 + (i + 1) % 3].velocity;
        double speed_gap = 100 * vr_log(vec3_length(own) / vec3_length(other));
        double yaw_gap = vr_degrees(vr_bearing_of(own).yaw - vr_bearing_of(other).yaw);
        double pitch_gap = vr_degrees(vr_bearing_of(own).pitch - vr_bearing_of(other).pitch);
        sums.speed += vec3_length(own) / count;
        sums.duration += strokes[i].duration / count;
        sums.speed_spread += speed_gap * speed_gap / (2 * count);
        sums.yaw_spread += yaw_gap * yaw_gap / (2 * count);
        sums.pitch_spread += pitch_gap * pitch_gap / (2 * count);
    }
    return (Throwing){sums.speed, sums.duration, sqrt(sums.speed_spread), sqrt(sums.yaw_spread),
                      sqrt(sums.pitch_spread)};
}

static Throwing synthetic_throws(const char *settings)
{
    enum { THROWS = 60 };
    g_autoptr(VrTrack) track =
        track_of(range_of("thrower", THROWS, AXE, "'position': [0, 1.7, 3]"), settings);
    Stroke strokes[THROWS];
    for (int i = 0; i < THROWS; i++) {
        double release = 1.5 + 2 * i;
        strokes[i] = fastest_stroke(track, release - 0.1, release + 0.1, 0, &VEC3_FORWARD);
    }
    return summarise_throws(strokes, THROWS);
}

TEST(dart_throwers_scatter_like_beginners_and_flick_more_briefly)
{
    static const int at_still_targets[] = {1, 2, 3, 7, 8, 9};
    Stroke strokes[12];
    for (int i = 0; i < 12; i++) {
        g_autoptr(VrTrack) track =
            read_real(formatted("%s/p%d/wrist_movement_T%03d.csv", shared_path("data/darts"),
                                1 + i / 6, at_still_targets[i % 6]),
                      "darts");
        strokes[i] = fastest_stroke(track, 0, INFINITY, 0, &VEC3_FORWARD);
    }
    Throwing real = summarise_throws(strokes, 12);
    const char *gentle = "throw.forceMultiplier=4 player.speed=2.6";
    Throwing beginner = synthetic_throws(formatted("%s player.skill=0", gentle));
    compare("darts: top speed, m/s", real.speed, beginner.speed, 1.1);
    compare("darts: time above half of it, s", real.duration, beginner.duration, 1.8);
    compare("darts: spread sideways, deg (skill 0)", real.yaw_spread, beginner.yaw_spread, 1.5);
    compare("darts: spread upward, deg (skill 0)", real.pitch_spread, beginner.pitch_spread, 1.5);
    compare("darts: spread of speed, % (skill 0)", real.speed_spread, beginner.speed_spread, 2.5);
}

TEST(the_hardest_throw_is_like_a_real_one)
{
    g_autoptr(VrTrack) ball =
        read_real(shared_path("data/xr-catalogue/ball_throw.csv"), "xr-catalogue");
    Stroke real = fastest_stroke(ball, 0, INFINITY, 0, NULL);
    Throwing hardest = synthetic_throws("player.speed=100");
    compare("ball: top speed, m/s", vec3_length(real.velocity), hardest.speed, 1.25);
    compare("ball: time above half of it, s", real.duration, hardest.duration, 1.25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dart_throwers_scatter_like_beginners_and_flick_more_briefly),
        cmocka_unit_test(the_hardest_throw_is_like_a_real_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
