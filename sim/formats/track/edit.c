#include "sim/formats/track/edit.h"

#include "core/model/limits.h"
#include "core/model/memory.h"
#include "sim/formats/table/sheet.h"
#include "sim/formats/track/join.h"

#include <string.h>

static void *copy_of(const void *elements, size_t first, size_t count, size_t size)
{
    return elements ? memcpy(vr_allocate(count, size), (const char *)elements + first * size,
                             count * size)
                    : NULL;
}

static VrTrack *copy_samples(const VrTrack *track, size_t first, size_t count)
{
    VrTrack *copy = copy_of(track, 0, 1, sizeof *track);
    copy->count = count;
    copy->times = copy_of(track->times, first, count, sizeof(double));
    copy->rigs = copy_of(track->rigs, first, count, sizeof(VrRig));
    for (VrDeviceTrack *device = copy->devices; device < copy->devices + VR_DEVICE_COUNT;
         device++) {
        device->poses = copy_of(device->poses, first, count, sizeof(Pose));
        device->flags = copy_of(device->flags, first, count, sizeof(uint8_t));
        device->velocities = copy_of(device->velocities, first, count, sizeof(Velocity));
    }
    return copy;
}

VrTrack *track_copy(const VrTrack *track)
{
    return copy_samples(track, 0, track->count);
}

/* `count` if there is none. */
static size_t first_sample_from(const VrTrack *track, double time)
{
    size_t sample = vr_track_sample_at(track, time - 2 * VR_TIME_SLACK);
    return sample + (track->times[sample] < time - VR_TIME_SLACK);
}

VrTrack *track_cut(const VrTrack *track, double from, double to, GError **error)
{
    size_t first = first_sample_from(track, from);
    size_t last = vr_track_sample_at(track, to);
    if (first > last || !(to >= 0 && to >= from)) {
        fail(error, "no sample lies from %g to %g s; the track runs from 0 to %g s", from, to,
             vr_track_duration(track));
        return NULL;
    }
    VrTrack *copy = copy_samples(track, first, last - first + 1);
    vr_track_finish(copy);
    return copy;
}

static double step_length(const VrTrack *track, VrDevice hand, size_t sample)
{
    const Pose *poses = track->devices[hand].poses;
    return poses ? vec3_distance(poses[sample].position, poses[sample - 1].position) : -1;
}

VrTrack *track_with_release(const VrTrack *track, VrDevice hand, double time, GError **error)
{
    size_t release = first_sample_from(track, time);
    if (release == 0 || release >= track->count) {
        fail(error, "the release at %g s is not within the track, which runs from 0 to %g s", time,
             vr_track_duration(track));
        return NULL;
    }
    if (hand == VR_NO_HAND) {
        bool is_left = step_length(track, VR_LEFT, release) > step_length(track, VR_RIGHT, release);
        hand = is_left ? VR_LEFT : VR_RIGHT;
    }
    if (!vr_track_has(track, hand)) {
        fail(error, "the track has no %s hand to release with", vr_device_names[hand]);
        return NULL;
    }
    VrTrack *copy = track_copy(track);
    track_set_button(copy, hand, VR_TRIGGER, 0, release, true);
    track_set_button(copy, hand, VR_TRIGGER, release, copy->count, false);
    copy->releases_inferred = false;
    return copy;
}

/* How far, up to `most` samples, the trigger stays as it is at `sample`, going by `step`. */
static size_t same_trigger_reach(const VrTrack *track, VrDevice hand, size_t sample, int step,
                                 size_t most)
{
    bool is_down = vr_track_is_down(track, hand, sample, VR_TRIGGER);
    size_t reach = 0;
    while (reach < most && (sample += step) < track->count &&
           vr_track_is_down(track, hand, sample, VR_TRIGGER) == is_down) {
        reach++;
    }
    return reach;
}

static void move_releases(VrTrack *copy, const VrTrack *track, VrDevice hand, int shift)
{
    for (size_t release = 1; release < track->count; release++) {
        if (!vr_track_is_down(track, hand, release - 1, VR_TRIGGER) ||
            vr_track_is_down(track, hand, release, VR_TRIGGER)) {
            continue;
        }
        if (shift > 0) {
            size_t later = same_trigger_reach(track, hand, release, 1, shift);
            track_set_button(copy, hand, VR_TRIGGER, release, release + later, true);
        } else {
            size_t earlier = same_trigger_reach(track, hand, release - 1, -1, -(size_t)shift);
            track_set_button(copy, hand, VR_TRIGGER, release - earlier, release, false);
        }
    }
}

VrTrack *track_with_releases_moved(const VrTrack *track, VrDevice hand, int samples)
{
    VrTrack *copy = track_copy(track);
    for (VrDevice each = VR_LEFT; each <= VR_RIGHT; each++) {
        if (vr_track_has(track, each) && (hand == each || hand == VR_NO_HAND)) {
            move_releases(copy, track, each, samples);
        }
    }
    return copy;
}

VrTrack *track_resampled(const VrTrack *track, double rate, GError **error)
{
    double count = floor((vr_track_duration(track) + VR_TIME_SLACK) * rate) + 1;
    if (!(rate > 0 && count < SHEET_MAX_LINES)) {
        fail(error, "a rate of %g Hz gives no track within the limit of %d samples", rate,
             SHEET_MAX_LINES);
        return NULL;
    }
    VrTrack *copy = vr_track_new((size_t)count);
    for (size_t sample = 0; sample < copy->count; sample++) {
        copy->times[sample] = (double)sample / rate;
    }
    copy->time_origin = track->time_origin;
    copy->releases_inferred = track->releases_inferred;
    track_sample_into(copy, track, INFINITY);
    vr_track_finish(copy);
    return copy;
}
