/* What every synthetic player has: a body, and errors. All is in room space. */
#pragma once

#include "core/model/params.h"
#include "core/model/scene.h"
#include "core/synth/keyframes.h"

/* As shares of the height. */
#define VR_EYE_HEIGHT 0.936
#define VR_SHOULDER_HEIGHT 0.818

typedef struct {
    const VrParams *params; /* as the player believes them to be */
    const VrScene *scene;
    const VrItemSpec *weapon; /* held from the start */
    int attempts;
    uint64_t seed;
} VrPerson;

/* A direction, in radians to the right of +Z and above the level. */
typedef struct {
    double yaw, pitch;
} VrBearing;

VrBearing vr_bearing_of(Vec3 direction);
Quat vr_bearing_rotation(VrBearing bearing);

Vec3 vr_room_point(const VrRig *rig, Vec3 world_point);
Vec3 vr_world_point(const VrRig *rig, Vec3 room_point);

/* +1 for the right hand, -1 for the left. */
static inline double vr_side_of(VrDevice hand)
{
    return hand == VR_RIGHT ? 1 : -1;
}

/* A point of the body, given in heights from between the feet, when the player faces `yaw`. */
Vec3 vr_body_point(const VrPerson *person, double yaw, Vec3 heights);
Vec3 vr_eyes(const VrPerson *person);

/* The head when the player means to look along `gaze`. */
Pose vr_head_pose(const VrPerson *person, VrBearing gaze);

/* A hand that waits in front of the body. */
Pose vr_resting_hand(const VrPerson *person, VrDevice hand, double yaw);

/* The first sample, and the first tick boundary, at or after `time`. */
double vr_next_sample_time(const VrPerson *person, double time);
double vr_next_tick_time(const VrPerson *person, double time);

/* An error whose standard deviation is 1 at middling skill. It depends on nothing but the seed, the
 * attempt, the purpose and the skill, so that every setting meets the same errors. */
double vr_error(const VrPerson *person, int attempt, int purpose);

typedef struct {
    double right, up; /* standard deviations at middling skill, in degrees */
} VrScatter;

/* A bearing with errors. It takes two purposes, from this one on. */
VrBearing vr_unsteady(const VrPerson *person, VrBearing bearing, VrScatter scatter, int attempt,
                      int purpose);

/* Where the player aims, in radians off the target. */
VrBearing vr_bias(const VrPerson *person);

/* Comes smoothly to `pose` by `start`, and keeps it until `end`. */
void vr_key_hold(VrKeyframes *keys, VrDevice device, double start, double end, Pose pose);
