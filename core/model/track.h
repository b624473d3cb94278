/* A recording, real or synthetic: what the devices reported, in room space. */
#pragma once

#include "core/math/pose.h"
#include "core/model/words.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The hands come first, so that a hand is also an index below VR_HAND_COUNT. */
typedef enum { VR_NO_HAND = -1, VR_LEFT, VR_RIGHT, VR_HEAD, VR_DEVICE_COUNT } VrDevice;
enum { VR_HAND_COUNT = 2 };

#define VR_BUTTON_WORDS(WORD) \
    WORD(VR_TRIGGER, "trigger") \
    WORD(VR_GRIP, "grip") WORD(VR_PRIMARY, "primary") WORD(VR_SECONDARY, "secondary")
typedef enum { VR_BUTTON_WORDS(VR_WORD_ENUMERATOR) VR_BUTTON_COUNT } VrButton;

extern const char *const vr_device_names[];
extern const char *const vr_button_names[];

/* A sample's flags: one bit for each button that is down, and one for lost tracking. */
#define VR_BUTTON_FLAG(button) (1U << (unsigned)(button))
#define VR_LOST_FLAG VR_BUTTON_FLAG(VR_BUTTON_COUNT)

/* Places the room in the world. */
typedef struct {
    Vec3 position;
    double yaw_degrees;
    double scale;
} VrRig;

static inline bool vr_same_rig(const VrRig *a, const VrRig *b)
{
    return a->position.x == b->position.x && a->position.y == b->position.y &&
           a->position.z == b->position.z && a->yaw_degrees == b->yaw_degrees &&
           a->scale == b->scale;
}

typedef struct {
    Pose *poses;          /* NULL if the device is absent */
    uint8_t *flags;       /* present with `poses` */
    Velocity *velocities; /* NULL unless the runtime's own were recorded */
    bool has_rotation;
    bool has_angular_velocity;
} VrDeviceTrack;

typedef struct {
    size_t count;
    double *times;      /* from 0, never falling; neighbours may be equal */
    double time_origin; /* the recording's own clock at the first sample, in seconds */
    VrDeviceTrack devices[VR_DEVICE_COUNT];
    VrRig *rigs;            /* NULL unless the recording moves the rig */
    bool releases_inferred; /* its trigger was deduced from the motion */
} VrTrack;

/* Room for `count` samples, zeroed, with no devices. */
VrTrack *vr_track_new(size_t count);
void vr_track_add_device(VrTrack *track, VrDevice device);
void vr_track_add_velocities(VrTrack *track, VrDevice device);
void vr_track_add_rigs(VrTrack *track);
void vr_track_free(VrTrack *track);

/* Makes filled-in samples fit to run: time starts at 0, samples of one time share the last one's
 * pose, and a lost device keeps its last pose (before it is first seen, its first). */
void vr_track_finish(VrTrack *track);

static inline bool vr_track_has(const VrTrack *track, VrDevice device)
{
    return track->devices[device].poses != NULL;
}

static inline bool vr_track_is_lost(const VrTrack *track, VrDevice device, size_t sample)
{
    return (track->devices[device].flags[sample] & VR_LOST_FLAG) != 0;
}

static inline bool vr_track_is_down(const VrTrack *track, VrDevice device, size_t sample,
                                    VrButton button)
{
    return (track->devices[device].flags[sample] & VR_BUTTON_FLAG(button)) != 0;
}

static inline double vr_track_duration(const VrTrack *track)
{
    return track->count ? track->times[track->count - 1] : 0;
}

/* Whether the device really moved from `sample - 1` to `sample`: it is tracked at both, and the
 * step is no faster than `max_speed`. No velocity may be computed across any other step. */
static inline bool vr_track_is_continuous(const VrTrack *track, VrDevice device, size_t sample,
                                          double max_speed)
{
    if (sample == 0 || vr_track_is_lost(track, device, sample) ||
        vr_track_is_lost(track, device, sample - 1)) {
        return false;
    }
    const Pose *poses = track->devices[device].poses;
    double reach = max_speed * (track->times[sample] - track->times[sample - 1]);
    Vec3 step = vec3_sub(poses[sample].position, poses[sample - 1].position);
    return vec3_length_squared(step) <= reach * reach;
}

/* The last sample at or before `time`; 0 if there is none. */
size_t vr_track_sample_at(const VrTrack *track, double time);
