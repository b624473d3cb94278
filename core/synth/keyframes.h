/* Makes a synthetic track from a few keyframes:
 *
 *     VrKeyframes keys = vr_keyframes(90);
 *     vr_key_move(&keys, VR_RIGHT, 0, (Vec3){0, 1.5, 0}, VR_LINEAR);
 *     vr_key_move(&keys, VR_RIGHT, 1, (Vec3){0, 1.5, 5}, VR_LINEAR);
 *     vr_key_press(&keys, VR_RIGHT, VR_TRIGGER, 0, 0.5);
 *     VrTrack *track = vr_keyframes_finish(&keys);
 *
 * Positions, rotations and the rig each have keys of their own, added in any order. Each keeps its
 * first key's value until then, and its last one's afterwards. A device that no call names is
 * absent. */
#pragma once

#include "core/synth/curves.h"

typedef struct {
    VrDevice device;
    unsigned flag;
    double start, end;
} VrFlagSpan;

typedef struct {
    double rate;           /* samples per second */
    double duration;       /* it grows to the latest finite time of any call; set it to go on */
    uint64_t seed;         /* of the jitter and the tremor */
    double jitter;         /* the most that a sample is early or late, in steps; below 0.5 */
    double tremor;         /* of the hands along each axis: root mean square, in metres */
    double tremor_degrees; /* the same about each axis */

    VrKeys positions[VR_DEVICE_COUNT];
    VrKeys rotations[VR_DEVICE_COUNT];
    VrKeys rigs;
    VR_LIST(VrFlagSpan) spans;
} VrKeyframes;

VrKeyframes vr_keyframes(double rate);

void vr_key_move(VrKeyframes *keys, VrDevice device, double time, Vec3 position, VrEasing easing);

/* Goes the short way, so a turn of 180 degrees or more needs keys in between. */
void vr_key_turn(VrKeyframes *keys, VrDevice device, double time, Quat rotation, VrEasing easing);

/* Both of the above. */
void vr_key_pose(VrKeyframes *keys, VrDevice device, double time, Pose pose, VrEasing easing);

/* A smooth key that the device passes with `velocity` instead of stopping at it. */
void vr_key_pass(VrKeyframes *keys, VrDevice device, double time, Vec3 position, Vec3 velocity);

/* Stays at `position` from `start` to `end`, having come there smoothly. */
void vr_key_rest(VrKeyframes *keys, VrDevice device, double start, double end, Vec3 position);

void vr_key_rig(VrKeyframes *keys, double time, VrRig rig, VrEasing easing);

/* Each covers the samples from `start` up to, but without, `end`, which may be INFINITY. */
void vr_key_press(VrKeyframes *keys, VrDevice hand, VrButton button, double start, double end);
void vr_key_lose(VrKeyframes *keys, VrDevice device, double start, double end);

/* A finished track, to vr_track_free. It uses up the keys, which need no other release. */
VrTrack *vr_keyframes_finish(VrKeyframes *keys);
