/* Someone swings a saber from side to side as fast as they can, without looking at any bolt. */
#include "recordings/makers/maker.h"

static const double duration = 12;
static const Vec3 head = {0, 1.7, 0};
static const Vec3 guard = {0, 1.05, 0.45};

static Pose end_of_swing(VrRandom *random, double side)
{
    double lean = side * vr_random_uniform(random, 45, 80);
    double pitch = vr_random_uniform(random, -85, -55);
    Quat rotation = quat_multiply(quat_from_euler_degrees((Vec3){0, 0, -lean}),
                                  quat_from_euler_degrees((Vec3){pitch, 0, 0}));
    return (Pose){scattered(random, vec3_add_scaled(guard, VEC3_RIGHT, 0.2 * side), 0.06),
                  rotation};
}

void make_saber_swings(void)
{
    VrKeyframes keys = human_keyframes(42);
    double time = 0;
    for (int number = 0; time < duration; number++) {
        VrRandom random = vr_random_stream(keys.seed, number, 'S');
        vr_key_pose(&keys, VR_RIGHT, time, end_of_swing(&random, number % 2 ? -1 : 1), VR_SMOOTH);
        vr_key_move(&keys, VR_HEAD, time, scattered(&random, head, 0.01), VR_SMOOTH);
        time += vr_random_uniform(&random, 0.25, 0.4);
    }
    save_recording("saber-swings", &keys);
}
