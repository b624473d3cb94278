/* The values between keys. */
#pragma once

#include "core/model/memory.h"
#include "core/model/track.h"

/* How a key is reached from the one before it. */
typedef enum {
    VR_LINEAR,
    VR_SMOOTH, /* with minimum jerk, as people move */
    VR_SUDDEN, /* all at once, at the key's time */
} VrEasing;

typedef struct {
    double time;
    VrEasing easing;
    Pose pose;
    bool passed; /* with `velocity`, instead of at rest */
    Vec3 velocity;
    VrRig rig;
} VrKey;

typedef VR_LIST(VrKey) VrKeys;

/* Each fills in a value for each of `count` times. Keys and times are in order of time. Without
 * keys, a pose has no position or no rotation. */
void vr_sample_poses(const VrKeys *positions, const VrKeys *rotations, const double *times,
                     size_t count, Pose *poses);
void vr_sample_rigs(const VrKeys *keys, const double *times, size_t count, VrRig *rigs);
