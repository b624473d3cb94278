#include "tests/support/motions.h"

/* Enough keys that a spin of 100 rad/s turns less than half way round between two. */
enum { TURN_KEYS = 32 };

void key_steady_move(VrKeyframes *keys, VrDevice device, Vec3 position, Vec3 velocity)
{
    vr_key_move(keys, device, 0, vec3_add_scaled(position, velocity, -RELEASE_TIME), VR_LINEAR);
    vr_key_move(keys, device, 2 * RELEASE_TIME, vec3_add_scaled(position, velocity, RELEASE_TIME),
                VR_LINEAR);
}

void key_steady_turn(VrKeyframes *keys, VrDevice device, Quat rotation, Vec3 spin)
{
    for (int key = 0; key <= TURN_KEYS; key++) {
        double time = 2 * RELEASE_TIME * key / TURN_KEYS;
        Quat turn = quat_exp(vec3_scale(spin, time - RELEASE_TIME));
        vr_key_turn(keys, device, time, quat_multiply(turn, rotation), VR_LINEAR);
    }
}

VrKeyframes steady_throw_keys(double rate, Vec3 position, Vec3 velocity)
{
    VrKeyframes keys = vr_keyframes(rate);
    key_steady_move(&keys, VR_RIGHT, position, velocity);
    vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, RELEASE_TIME);
    return keys;
}

VrTrack *steady_throw(Vec3 position, Vec3 velocity)
{
    VrKeyframes keys = steady_throw_keys(90, position, velocity);
    return vr_keyframes_finish(&keys);
}
