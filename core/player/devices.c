#include "core/player/devices.h"

#include "core/model/limits.h"
#include "core/player/rig.h"

static bool has_device(const VrRun *run, VrDevice device)
{
    return run->track->count > 0 && vr_track_has(run->track, device);
}

static void move_device(VrRun *run, VrDevice device, Pose room_pose)
{
    run->state->devices[device].room_pose = room_pose;
    run->state->devices[device].pose = vr_world_pose(run, room_pose);
}

void vr_start_devices(VrRun *run)
{
    const VrTrack *track = run->track;
    vr_set_rig(run, track->count && track->rigs ? track->rigs[0] : run->scene->rig);
    for (VrDevice device = 0; device < VR_DEVICE_COUNT; device++) {
        move_device(run, device,
                    has_device(run, device) ? track->devices[device].poses[0] : POSE_IDENTITY);
        run->state->devices[device].tick_start_room_pose = run->state->devices[device].room_pose;
    }
}

void vr_begin_device_tick(VrRun *run)
{
    run->state->rig_moved = false;
    for (VrDevice device = 0; device < VR_DEVICE_COUNT; device++) {
        VrDeviceState *state = &run->state->devices[device];
        state->tick_start_room_pose = state->room_pose;
        state->jumped = false;
    }
}

size_t vr_samples_due(const VrRun *run)
{
    double latest = vr_tick_end(run) + VR_TIME_SLACK;
    size_t end = run->state->next_sample;
    while (end < run->track->count && run->track->times[end] <= latest) {
        end++;
    }
    return end - run->state->next_sample;
}

static void report_tracking(VrRun *run, VrDevice device, const char *change, bool new_gap)
{
    VrEvent *event = vr_emit(run, VR_EVENT_TRACKING);
    event->other = (VrThing){VR_THING_DEVICE, device, 0};
    event->word = change;
    if (new_gap) {
        vr_measure(run, VR_MEASURE_TRACKING_GAPS, 1);
    }
}

static void apply_pose(VrRun *run, VrDevice device, size_t sample)
{
    VrDeviceState *state = &run->state->devices[device];
    move_device(run, device, run->track->devices[device].poses[sample]);
    if (vr_track_is_continuous(run->track, device, sample, run->params->track_max_speed)) {
        return;
    }
    bool lost = vr_track_is_lost(run->track, device, sample);
    if (lost != state->lost) {
        report_tracking(run, device, lost ? "lost" : "found", lost);
    } else if (!lost && sample > 0) {
        report_tracking(run, device, "jumped", true);
    }
    state->lost = lost;
    state->jumped = true;
    state->tick_start_room_pose = state->room_pose;
}

static void apply_buttons(VrHand *hand, unsigned flags)
{
    unsigned down = flags & ~VR_LOST_FLAG;
    hand->pressed = down & ~hand->down;
    hand->released = hand->down & ~down;
    hand->down = down;
}

void vr_apply_next_sample(VrRun *run)
{
    const VrTrack *track = run->track;
    size_t sample = run->state->next_sample++;
    run->state->time = vr_min(track->times[sample], vr_tick_end(run));
    if (track->rigs && sample > 0 && !vr_same_rig(&track->rigs[sample], &track->rigs[sample - 1])) {
        vr_step_rig(run, &track->rigs[sample - 1], &track->rigs[sample]);
    }
    for (VrDevice device = 0; device < VR_DEVICE_COUNT; device++) {
        if (!vr_track_has(track, device)) {
            continue;
        }
        apply_pose(run, device, sample);
        if (device != VR_HEAD) {
            apply_buttons(&run->state->hands[device], track->devices[device].flags[sample]);
        }
    }
}

static bool is_between_samples(const VrTrack *track, size_t sample, double time)
{
    return sample + 1 < track->count && time - track->times[sample] > VR_TIME_SLACK;
}

/* Where a device is in the room at `time`, which lies from `sample` up to the next one. */
static Pose room_pose_after(const VrRun *run, VrDevice device, size_t sample, double time)
{
    const VrTrack *track = run->track;
    const Pose *poses = track->devices[device].poses;
    if (!is_between_samples(track, sample, time) ||
        !vr_track_is_continuous(track, device, sample + 1, run->params->track_max_speed)) {
        return poses[sample];
    }
    return pose_interpolate(poses[sample], poses[sample + 1],
                            vr_ramp(time, track->times[sample], track->times[sample + 1]));
}

void vr_end_device_tick(VrRun *run)
{
    double now = vr_tick_end(run);
    size_t sample = vr_current_sample(run);
    run->state->time = now;
    for (VrDevice device = 0; device < VR_DEVICE_COUNT; device++) {
        if (!has_device(run, device)) {
            continue;
        }
        if (is_between_samples(run->track, sample, now)) {
            move_device(run, device, room_pose_after(run, device, sample, now));
        }
        VrDeviceState *state = &run->state->devices[device];
        Vec3 step = vec3_sub(state->room_pose.position, state->tick_start_room_pose.position);
        state->velocity = vr_world_vector(run, vec3_scale(step, run->params->physics_rate));
    }
}
