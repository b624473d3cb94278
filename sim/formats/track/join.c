#include "sim/formats/track/join.h"

#include "core/model/limits.h"
#include "core/model/memory.h"
#include "sim/formats/track/median.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_IN_A_GAP = 5 };

/* Motion is never made up across a longer silence, or one of STEPS_IN_A_GAP usual steps. */
#define SHORTEST_GAP 0.1

void track_set_button(VrTrack *track, VrDevice device, VrButton button, size_t first, size_t end,
                      bool is_down)
{
    uint8_t *flags = track->devices[device].flags;
    for (size_t sample = first; sample < end; sample++) {
        flags[sample] =
            (flags[sample] & ~VR_BUTTON_FLAG(button)) | (is_down ? VR_BUTTON_FLAG(button) : 0);
    }
}

/* A time among a part's samples. */
typedef struct {
    size_t before, after; /* the same if it is that of a sample */
    double fraction;
    bool is_covered;
} Place;

/* Where both tracks repeat a time, their samples pair up in order. */
static Place next_place(const VrTrack *track, size_t sample, const VrTrack *part, Place previous,
                        double max_step)
{
    double time = track->times[sample];
    bool repeats_next = sample + 1 < track->count && track->times[sample + 1] == time;
    size_t before = previous.before;
    while (before + 1 < part->count && part->times[before + 1] <= time + VR_TIME_SLACK) {
        bool is_taken = sample > 0 && before == previous.before;
        if (repeats_next && !is_taken && part->times[before] == time) {
            break;
        }
        before++;
    }
    double since = time - part->times[before];
    if (since <= VR_TIME_SLACK || before + 1 == part->count) {
        return (Place){before, before, 0, fabs(since) <= VR_TIME_SLACK};
    }
    double step = part->times[before + 1] - part->times[before];
    return (Place){before, before + 1, since / step, step <= max_step};
}

static void sample_device(VrDeviceTrack *device, size_t sample, const VrTrack *part, VrDevice index,
                          Place place)
{
    const VrDeviceTrack *from = &part->devices[index];
    bool is_tracked = place.is_covered &&
                      (place.before == place.after
                           ? !vr_track_is_lost(part, index, place.before)
                           : vr_track_is_continuous(part, index, place.after, TRACK_JUMP_SPEED));
    device->flags[sample] = from->flags[place.before] | (is_tracked ? 0 : VR_LOST_FLAG);
    Pose before = from->poses[place.before];
    Pose pose = pose_interpolate(before, from->poses[place.after], place.fraction);
    device->poses[sample] =
        place.fraction > 0 ? (Pose){pose.position, quat_normalize(pose.rotation)} : before;
    if (from->velocities && is_tracked) {
        Velocity early = from->velocities[place.before];
        Velocity late = from->velocities[place.after];
        device->velocities[sample] =
            place.fraction > 0 ? (Velocity){vec3_lerp(early.linear, late.linear, place.fraction),
                                            vec3_lerp(early.angular, late.angular, place.fraction)}
                               : early;
    }
}

static void add_members_of(VrTrack *track, const VrTrack *part)
{
    for (int index = 0; index < VR_DEVICE_COUNT; index++) {
        const VrDeviceTrack *from = &part->devices[index];
        if (from->poses) {
            vr_track_add_device(track, index);
            track->devices[index].has_rotation = from->has_rotation;
            track->devices[index].has_angular_velocity = from->has_angular_velocity;
        }
        if (from->velocities) {
            vr_track_add_velocities(track, index);
        }
    }
    if (part->rigs) {
        vr_track_add_rigs(track);
    }
}

void track_sample_into(VrTrack *track, const VrTrack *part, double max_step)
{
    add_members_of(track, part);
    Place place = {0};
    for (size_t sample = 0; sample < track->count; sample++) {
        place = next_place(track, sample, part, place, max_step);
        for (int index = 0; index < VR_DEVICE_COUNT; index++) {
            if (vr_track_has(part, index)) {
                sample_device(&track->devices[index], sample, part, index, place);
            }
        }
        if (part->rigs) { /* A teleport has no halfway. */
            track->rigs[sample] = part->rigs[place.before];
        }
    }
}

static void merge_times(VrTrack *track, const VrTrack *part, double nearest)
{
    double *merged = vr_allocate(track->count + part->count, sizeof *merged);
    size_t count = 0;
    size_t kept = 0;
    for (size_t sample = 0; sample < part->count; sample++) {
        double time = part->times[sample];
        while (kept < track->count && track->times[kept] <= time) {
            merged[count++] = track->times[kept++];
        }
        if ((kept == 0 || time - track->times[kept - 1] > nearest) &&
            (kept == track->count || track->times[kept] - time > nearest)) {
            merged[count++] = time;
        }
    }
    memcpy(merged + count, track->times + kept, (track->count - kept) * sizeof *merged);
    free(track->times);
    track->times = merged;
    track->count += count - kept;
}

VrTrack *track_join(VrTrack *const *parts, int count)
{
    VrTrack *track = vr_track_new(0);
    double first_step = track_typical_step(parts[0]);
    for (int part = 0; part < count; part++) {
        merge_times(track, parts[part], 0.75 * first_step);
    }
    for (int part = 0; part < count; part++) {
        double gap = vr_max(STEPS_IN_A_GAP * track_typical_step(parts[part]), SHORTEST_GAP);
        track_sample_into(track, parts[part], gap);
    }
    return track;
}
