#include "core/model/track.h"

#include "core/model/limits.h"
#include "core/model/memory.h"

#include <stdlib.h>

const char *const vr_device_names[] = {"left", "right", "head", NULL};
const char *const vr_button_names[] = VR_WORD_LIST(VR_BUTTON_WORDS);

VrTrack *vr_track_new(size_t count)
{
    VrTrack *track = vr_allocate(1, sizeof *track);
    track->count = count;
    track->times = vr_allocate(count, sizeof *track->times);
    return track;
}

void vr_track_add_device(VrTrack *track, VrDevice device)
{
    track->devices[device].poses = vr_allocate(track->count, sizeof(Pose));
    track->devices[device].flags = vr_allocate(track->count, sizeof(uint8_t));
}

void vr_track_add_velocities(VrTrack *track, VrDevice device)
{
    track->devices[device].velocities = vr_allocate(track->count, sizeof(Velocity));
}

void vr_track_add_rigs(VrTrack *track)
{
    track->rigs = vr_allocate(track->count, sizeof(VrRig));
}

void vr_track_free(VrTrack *track)
{
    if (!track) {
        return;
    }
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        free(track->devices[device].poses);
        free(track->devices[device].flags);
        free(track->devices[device].velocities);
    }
    free(track->times);
    free(track->rigs);
    free(track);
}

static void share_poses_of_equal_times(const VrTrack *track, VrDeviceTrack *device)
{
    for (size_t later = track->count - 1; later > 0; later--) {
        if (track->times[later - 1] != track->times[later]) {
            continue;
        }
        device->poses[later - 1] = device->poses[later];
        device->flags[later - 1] =
            (device->flags[later - 1] & ~VR_LOST_FLAG) | (device->flags[later] & VR_LOST_FLAG);
        if (device->velocities) {
            device->velocities[later - 1] = device->velocities[later];
        }
    }
}

static void hold_pose_while_lost(const VrTrack *track, VrDeviceTrack *device)
{
    size_t first_seen = 0;
    while (first_seen < track->count && (device->flags[first_seen] & VR_LOST_FLAG)) {
        first_seen++;
    }
    const Pose nowhere = POSE_IDENTITY;
    const Pose *last = first_seen < track->count ? &device->poses[first_seen] : &nowhere;
    for (size_t sample = 0; sample < track->count; sample++) {
        if (!(device->flags[sample] & VR_LOST_FLAG)) {
            last = &device->poses[sample];
            continue;
        }
        device->poses[sample] = *last;
        if (device->velocities) {
            device->velocities[sample] = VELOCITY_ZERO;
        }
    }
}

void vr_track_finish(VrTrack *track)
{
    if (track->count == 0) {
        return;
    }
    double start = track->times[0];
    track->time_origin += start;
    for (size_t sample = 0; sample < track->count; sample++) {
        track->times[sample] -= start;
    }
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            share_poses_of_equal_times(track, &track->devices[device]);
            hold_pose_while_lost(track, &track->devices[device]);
        }
    }
}

size_t vr_track_sample_at(const VrTrack *track, double time)
{
    size_t low = 0;
    size_t high = track->count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (track->times[middle] <= time + VR_TIME_SLACK) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}
