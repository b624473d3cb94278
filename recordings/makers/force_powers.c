/* An empty right hand lifts what lies ahead, sets it down, and then pushes it away. */
#include "recordings/makers/maker.h"

static const Vec3 head = {0, 1.7, 0};
static const Vec3 reaching = {0.1, 1.2, 0.45};
static const Vec3 drawn_back = {0.1, 1.2, 0.15};

void make_force_powers(void)
{
    VrKeyframes keys = human_keyframes(43);
    vr_key_move(&keys, VR_HEAD, 0, head, VR_SMOOTH);

    vr_key_press(&keys, VR_RIGHT, VR_GRIP, 0.7, 4.5);
    vr_key_rest(&keys, VR_RIGHT, 0, 0.8, reaching);
    vr_key_rest(&keys, VR_RIGHT, 1.5, 2.3, vec3_add_scaled(reaching, VEC3_UP, 0.7));
    vr_key_rest(&keys, VR_RIGHT, 3, 4.6, reaching);

    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 5.4, 5.7);
    vr_key_rest(&keys, VR_RIGHT, 5.2, 5.45, drawn_back);
    vr_key_rest(&keys, VR_RIGHT, 5.7, 7.5, (Vec3){0.1, 1.22, 0.65});
    save_recording("force-powers", &keys);
}
