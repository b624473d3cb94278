/* A pupil lights a saber and parries once a second, with a wipe across the chest. */
#include "recordings/makers/maker.h"

enum { PARRIES = 10 };

static const double first_parry = 1.25;
static const Vec3 head = {0, 1.7, 0};
static const Vec3 guard = {0, 0.95, 0.5};

/* Leaning to the right by this many degrees, in the plane that faces forward. */
static Pose leaning(VrRandom *random, double degrees)
{
    Quat upright = quat_from_euler_degrees((Vec3){-90 + vr_random_normal(random), 0, 0});
    Quat lean = quat_from_euler_degrees((Vec3){0, 0, -degrees});
    Vec3 hand = vec3_add_scaled(guard, VEC3_RIGHT, degrees / 500);
    return (Pose){scattered(random, hand, 0.01), quat_multiply(lean, upright)};
}

void make_saber_parries(void)
{
    VrKeyframes keys = human_keyframes(41);
    vr_key_press(&keys, VR_RIGHT, VR_PRIMARY, 0.2, 0.35);
    for (int number = 0; number < PARRIES; number++) {
        VrRandom random = vr_random_stream(keys.seed, number, 'P');
        double middle = first_parry + number + 0.04 * vr_random_normal(&random);
        double side = number % 2 ? -1 : 1;
        vr_key_pose(&keys, VR_RIGHT, middle - 0.2, leaning(&random, 50 * side), VR_SMOOTH);
        vr_key_pose(&keys, VR_RIGHT, middle + 0.2, leaning(&random, -50 * side), VR_SMOOTH);
        vr_key_move(&keys, VR_HEAD, middle, scattered(&random, head, 0.01), VR_SMOOTH);
    }
    save_recording("saber-parries", &keys);
}
