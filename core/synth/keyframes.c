#include "core/synth/keyframes.h"

#include "core/math/random.h"
#include "core/model/limits.h"

#include <stdlib.h>

/* Purposes of random streams. */
enum { JITTER, POSITION_TREMOR, ROTATION_TREMOR };

/* Physiological tremor, as a few sines per axis. */
enum { TREMOR_WAVES = 3, TREMOR_LOW_HZ = 6, TREMOR_HIGH_HZ = 12 };

VrKeyframes vr_keyframes(double rate)
{
    return (VrKeyframes){.rate = rate};
}

static void last_until(VrKeyframes *keys, double time)
{
    if (isfinite(time)) {
        keys->duration = vr_max(keys->duration, time);
    }
}

static void insert(VrKeyframes *keys, VrKeys *list, VrKey key)
{
    VrKey *place = VR_APPEND(*list);
    for (; place > list->at && place[-1].time > key.time; place--) {
        *place = place[-1];
    }
    *place = key;
    last_until(keys, key.time);
}

void vr_key_move(VrKeyframes *keys, VrDevice device, double time, Vec3 position, VrEasing easing)
{
    insert(keys, &keys->positions[device], (VrKey){time, easing, .pose.position = position});
}

void vr_key_turn(VrKeyframes *keys, VrDevice device, double time, Quat rotation, VrEasing easing)
{
    insert(keys, &keys->rotations[device], (VrKey){time, easing, .pose.rotation = rotation});
}

void vr_key_pose(VrKeyframes *keys, VrDevice device, double time, Pose pose, VrEasing easing)
{
    vr_key_move(keys, device, time, pose.position, easing);
    vr_key_turn(keys, device, time, pose.rotation, easing);
}

void vr_key_pass(VrKeyframes *keys, VrDevice device, double time, Vec3 position, Vec3 velocity)
{
    insert(
        keys, &keys->positions[device],
        (VrKey){time, VR_SMOOTH, .pose.position = position, .passed = true, .velocity = velocity});
}

void vr_key_rest(VrKeyframes *keys, VrDevice device, double start, double end, Vec3 position)
{
    vr_key_move(keys, device, start, position, VR_SMOOTH);
    vr_key_move(keys, device, end, position, VR_SMOOTH);
}

void vr_key_rig(VrKeyframes *keys, double time, VrRig rig, VrEasing easing)
{
    insert(keys, &keys->rigs, (VrKey){time, easing, .rig = rig});
}

static void add_span(VrKeyframes *keys, VrFlagSpan span)
{
    *VR_APPEND(keys->spans) = span;
    last_until(keys, span.start);
    last_until(keys, span.end);
}

void vr_key_press(VrKeyframes *keys, VrDevice hand, VrButton button, double start, double end)
{
    add_span(keys, (VrFlagSpan){hand, VR_BUTTON_FLAG(button), start, end});
}

void vr_key_lose(VrKeyframes *keys, VrDevice device, double start, double end)
{
    add_span(keys, (VrFlagSpan){device, VR_LOST_FLAG, start, end});
}

/* Has a root mean square of 1. */
static double shake(VrRandom *random, double time)
{
    double sum = 0;
    for (int wave = 0; wave < TREMOR_WAVES; wave++) {
        double frequency = vr_random_uniform(random, TREMOR_LOW_HZ, TREMOR_HIGH_HZ);
        double phase = vr_random_uniform(random, 0, 1);
        sum += vr_sincos(2 * VR_PI * (frequency * time + phase)).sin;
    }
    return sum * sqrt(2.0 / TREMOR_WAVES);
}

static Vec3 tremor(VrRandom random, double time, double size)
{
    double x = shake(&random, time);
    double y = shake(&random, time);
    double z = shake(&random, time);
    return vec3_scale((Vec3){x, y, z}, size);
}

static Pose trembling(const VrKeyframes *keys, VrDevice hand, double time, Pose pose)
{
    if (keys->tremor > 0) {
        VrRandom random = vr_random_stream(keys->seed, hand, POSITION_TREMOR);
        pose.position = vec3_add(pose.position, tremor(random, time, keys->tremor));
    }
    if (keys->tremor_degrees > 0) {
        VrRandom random = vr_random_stream(keys->seed, hand, ROTATION_TREMOR);
        pose.rotation =
            quat_nudge(pose.rotation, tremor(random, time, vr_radians(keys->tremor_degrees)));
    }
    return pose;
}

/* The first and last samples keep their times, so that the track covers every key. */
static VrTrack *new_timeline(const VrKeyframes *keys)
{
    size_t last = (size_t)ceil(vr_max(keys->duration - VR_TIME_SLACK, 0) * keys->rate);
    VrTrack *track = vr_track_new(last + 1);
    VrRandom random = vr_random_stream(keys->seed, 0, JITTER);
    for (size_t sample = 1; sample <= last; sample++) {
        bool jitters = keys->jitter > 0 && sample < last;
        double late = jitters ? vr_random_uniform(&random, -keys->jitter, keys->jitter) : 0;
        track->times[sample] = ((double)sample + late) / keys->rate;
    }
    return track;
}

static void sample_device(const VrKeyframes *keys, VrDevice device, VrTrack *track)
{
    vr_track_add_device(track, device);
    track->devices[device].has_rotation = true;
    Pose *poses = track->devices[device].poses;
    vr_sample_poses(&keys->positions[device], &keys->rotations[device], track->times, track->count,
                    poses);
    bool trembles = device != VR_HEAD && (keys->tremor > 0 || keys->tremor_degrees > 0);
    for (size_t sample = 0; trembles && sample < track->count; sample++) {
        poses[sample] = trembling(keys, device, track->times[sample], poses[sample]);
    }
}

static void sample_span(const VrFlagSpan *span, VrTrack *track)
{
    for (size_t sample = vr_track_sample_at(track, span->start);
         sample < track->count && track->times[sample] + VR_TIME_SLACK < span->end; sample++) {
        if (track->times[sample] + VR_TIME_SLACK >= span->start) {
            track->devices[span->device].flags[sample] |= span->flag;
        }
    }
}

static bool is_named(const VrKeyframes *keys, VrDevice device)
{
    bool named = keys->positions[device].count || keys->rotations[device].count;
    for (size_t span = 0; span < keys->spans.count && !named; span++) {
        named = keys->spans.at[span].device == device;
    }
    return named;
}

static void release(VrKeyframes *keys)
{
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        free(keys->positions[device].at);
        free(keys->rotations[device].at);
    }
    free(keys->rigs.at);
    free(keys->spans.at);
    *keys = vr_keyframes(keys->rate);
}

VrTrack *vr_keyframes_finish(VrKeyframes *keys)
{
    VrTrack *track = new_timeline(keys);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (is_named(keys, device)) {
            sample_device(keys, device, track);
        }
    }
    for (size_t span = 0; span < keys->spans.count; span++) {
        sample_span(&keys->spans.at[span], track);
    }
    if (keys->rigs.count) {
        vr_track_add_rigs(track);
        vr_sample_rigs(&keys->rigs, track->times, track->count, track->rigs);
    }
    release(keys);
    vr_track_finish(track);
    return track;
}
