/* A seated player takes two things from afar, opens a chest, and leans where they may not. */
#include "recordings/makers/maker.h"

static const Vec3 head = {0, 1.25, 0};
static const Vec3 pointing_hand = {0.25, 1, 0.3};

static void key_pointing(VrKeyframes *keys, double start, double end, Vec3 point)
{
    Pose pose = {pointing_hand, quat_look(vec3_sub(point, pointing_hand), VEC3_UP)};
    vr_key_pose(keys, VR_RIGHT, start, pose, VR_SMOOTH);
    vr_key_pose(keys, VR_RIGHT, end, pose, VR_SMOOTH);
}

static void key_telekinesis(VrKeyframes *keys)
{
    key_pointing(keys, 0, 1.5, (Vec3){0, 1.12, 8});
    key_pointing(keys, 2.3, 2.6, (Vec3){-2, 2, 7});
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, 1.3, 2.6);
    key_pointing(keys, 2.9, 4, (Vec3){2, 0.08, 4});
    key_pointing(keys, 4.8, 5.2, (Vec3){0.5, 1, 2});
    vr_key_press(keys, VR_RIGHT, VR_TRIGGER, 3.8, 5.2);
}

/* The first grab is through the closed lid, and the second after opening it. */
static void key_chest(VrKeyframes *keys)
{
    const Vec3 inside = {-0.3, 0.64, 0.5};
    vr_key_rest(keys, VR_LEFT, 0, 4.2, (Vec3){-0.25, 1, 0.2});
    vr_key_rest(keys, VR_LEFT, 4.8, 5.1, inside);
    vr_key_press(keys, VR_LEFT, VR_TRIGGER, 4.9, 5);
    vr_key_rest(keys, VR_LEFT, 5.5, 5.7, (Vec3){-0.3, 0.81, 0.35});
    vr_key_rest(keys, VR_LEFT, 6.3, 6.4, (Vec3){-0.3, 1.1, 0.63});
    vr_key_press(keys, VR_LEFT, VR_TRIGGER, 5.6, 6.4);
    vr_key_rest(keys, VR_LEFT, 6.9, 7.1, inside);
    vr_key_move(keys, VR_LEFT, 7.7, (Vec3){-0.3, 1.1, 0.45}, VR_SMOOTH);
    vr_key_press(keys, VR_LEFT, VR_TRIGGER, 7, INFINITY);
}

void make_spy_room(void)
{
    VrKeyframes keys = human_keyframes(23);
    keys.tremor_degrees = 0.3;
    key_telekinesis(&keys);
    key_chest(&keys);
    vr_key_rest(&keys, VR_HEAD, 0, 7.5, head);
    vr_key_move(&keys, VR_HEAD, 8.2, (Vec3){0.7, 1.15, 0.1}, VR_SMOOTH);
    vr_key_move(&keys, VR_HEAD, 9, head, VR_SMOOTH);
    save_recording("spy-room", &keys);
}
