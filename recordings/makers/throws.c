/* Ten overarm throws with the right hand, at something chest high and 7 m ahead. */
#include "recordings/makers/maker.h"

enum { THROWS = 10 };

static const double seconds_per_throw = 1.6;
static const Vec3 hip = {0.28, 1.0, 0.15};
static const Vec3 behind_the_ear = {0.3, 1.58, -0.3};
static const Vec3 release_point = {0.25, 1.78, 0.3};
static const Vec3 follow_through = {0.12, 1.62, 0.7};

/* The hand is fastest a little before the fingers open. */
static const Vec3 peak_velocity = {-0.15, 3.5, 6.3};
static const double opening_delay = 0.004;

static Quat pitched(double degrees)
{
    return quat_from_euler_degrees((Vec3){degrees, 0, 0});
}

static void key_arm(VrKeyframes *keys, VrRandom *random, double start, double release)
{
    vr_key_pose(keys, VR_RIGHT, start, (Pose){scattered(random, hip, 0.02), pitched(10)},
                VR_SMOOTH);
    vr_key_pose(keys, VR_RIGHT, release - 0.18,
                (Pose){scattered(random, behind_the_ear, 0.015), pitched(-100)}, VR_SMOOTH);
    Vec3 position = scattered(random, release_point, 0.015);
    vr_key_pass(keys, VR_RIGHT, release, position, scattered(random, peak_velocity, 0.25));
    vr_key_pose(keys, VR_RIGHT, release + 0.18,
                (Pose){scattered(random, follow_through, 0.02), pitched(30)}, VR_SMOOTH);
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, start + 0.1, release + opening_delay);
}

/* The body leans back for the windup, and into the throw. */
static void key_head(VrKeyframes *keys, VrRandom *random, double release)
{
    vr_key_pose(keys, VR_HEAD, release - 0.25,
                (Pose){scattered(random, (Vec3){0.02, 1.68, -0.06}, 0.01), pitched(0)}, VR_SMOOTH);
    vr_key_pose(keys, VR_HEAD, release + 0.25,
                (Pose){scattered(random, (Vec3){-0.03, 1.64, 0.12}, 0.01), pitched(4)}, VR_SMOOTH);
}

void make_throws(void)
{
    VrKeyframes keys = human_keyframes(1);
    for (int number = 0; number < THROWS; number++) {
        VrRandom random = vr_random_stream(keys.seed, number, 'T');
        double start = number * seconds_per_throw;
        double release = start + vr_random_uniform(&random, 0.85, 0.95);
        key_arm(&keys, &random, start, release);
        key_head(&keys, &random, release);
    }
    vr_key_pose(&keys, VR_RIGHT, THROWS * seconds_per_throw, (Pose){hip, pitched(10)}, VR_SMOOTH);
    save_recording("throws", &keys);
}
