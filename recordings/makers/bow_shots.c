/* Eight shots by a right-handed archer, at something chest high and 18 m ahead. */
#include "recordings/makers/maker.h"

enum { SHOTS = 8 };

static const double seconds_per_shot = 2;
static const Vec3 head = {0, 1.68, 0};
static const Vec3 bow_lowered = {-0.1, 1.25, 0.45};
static const Vec3 bow_raised = {0.05, 1.6, 0.63};

/* Beside the cheek. It is a little too far out, so the arrows tend to the left. */
static const Vec3 anchor = {0.058, 1.565, 0.03};

/* The controller points up along the bow. */
static Pose bow_hand_at(Vec3 position)
{
    return (Pose){position, quat_from_euler_degrees((Vec3){-75, 0, 0})};
}

static void key_shot(VrKeyframes *keys, VrRandom *random, double start)
{
    double release = start + vr_random_uniform(random, 1.2, 1.4);
    Vec3 lowered = scattered(random, bow_lowered, 0.02);
    vr_key_pose(keys, VR_LEFT, start, bow_hand_at(lowered), VR_SMOOTH);
    vr_key_move(keys, VR_LEFT, start + 0.2, lowered, VR_SMOOTH);
    vr_key_rest(keys, VR_LEFT, start + 0.9, release + 0.1, scattered(random, bow_raised, 0.004));

    Vec3 nock = vec3_add(lowered, (Vec3){0.03, 0, -0.13});
    Vec3 drawn = scattered(random, anchor, 0.006);
    vr_key_rest(keys, VR_RIGHT, start, start + 0.2, nock);
    vr_key_rest(keys, VR_RIGHT, start + 1, release, drawn);
    vr_key_move(keys, VR_RIGHT, release + 0.15, vec3_add(drawn, (Vec3){0.05, 0, -0.07}), VR_SMOOTH);
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, start + 0.15, release);

    vr_key_pose(keys, VR_HEAD, start, (Pose){head, quat_from_euler_degrees((Vec3){20, -5, 0})},
                VR_SMOOTH);
    Pose sighting = {scattered(random, head, 0.005), quat_from_euler_degrees((Vec3){-3, 0, -5})};
    vr_key_pose(keys, VR_HEAD, start + 0.9, sighting, VR_SMOOTH);
    vr_key_pose(keys, VR_HEAD, release + 0.3, sighting, VR_SMOOTH);
}

void make_bow_shots(void)
{
    VrKeyframes keys = human_keyframes(2);
    for (int number = 0; number < SHOTS; number++) {
        VrRandom random = vr_random_stream(keys.seed, number, 'B');
        key_shot(&keys, &random, number * seconds_per_shot);
    }
    save_recording("bow-shots", &keys);
}
