#include "sim/study/figures/track_summary.h"

#include "sim/base/warn.h"
#include "sim/formats/track/join.h"
#include "sim/formats/track/median.h"

#define STEPS_IN_A_GAP 2.5

static void summarize_steps(const VrTrack *track, TrackSummary *summary)
{
    double typical = track_typical_step(track);
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (size_t sample = 1; sample < track->count; sample++) {
        double step = track->times[sample] - track->times[sample - 1];
        summary->longest_step = vr_max(summary->longest_step, step);
        if (step == 0) {
            summary->repeats++;
        } else if (step > STEPS_IN_A_GAP * typical) {
            summary->gaps++;
        } else {
            count++;
            sum += step - typical;
            squares += (step - typical) * (step - typical);
        }
    }
    double excess = count > 0 ? sum / count : NAN;
    summary->rate = 1 / (typical + excess);
    summary->jitter = count > 0 ? sqrt(vr_max(squares / count - excess * excess, 0)) : NAN;
}

static void note_step(const VrTrack *track, VrDevice device, size_t sample, DeviceSummary *summary)
{
    const Pose *poses = track->devices[device].poses;
    double step = track->times[sample] - track->times[sample - 1];
    if (!vr_track_is_continuous(track, device, sample, TRACK_JUMP_SPEED)) {
        summary->jumps += !vr_track_is_lost(track, device, sample) &&
                          !vr_track_is_lost(track, device, sample - 1);
    } else if (step > 0) {
        double speed = vec3_distance(poses[sample].position, poses[sample - 1].position) / step;
        summary->peak_time =
            speed > summary->peak_speed ? track->times[sample] : summary->peak_time;
        summary->peak_speed = vr_max(speed, summary->peak_speed);
    }
}

static DeviceSummary summarize_device(const VrTrack *track, VrDevice device)
{
    DeviceSummary summary = {.losses = track_losses(track, device)};
    for (size_t sample = 0; sample < track->count; sample++) {
        for (int button = 0; button < VR_BUTTON_COUNT; button++) {
            summary.presses[button] +=
                vr_track_is_down(track, device, sample, button) &&
                (sample == 0 || !vr_track_is_down(track, device, sample - 1, button));
        }
        if (sample > 0) {
            note_step(track, device, sample, &summary);
        }
    }
    return summary;
}

TrackSummary track_summarize(const VrTrack *track)
{
    g_autofree Glimpses *glimpses = g_new(Glimpses, 1);
    glimpses_take(glimpses, track);
    TrackSummary summary = {.posture = posture_of(glimpses)};
    summarize_steps(track, &summary);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        if (vr_track_has(track, device)) {
            summary.devices[device] = summarize_device(track, device);
        }
    }
    return summary;
}

void track_summary_warn(const TrackSummary *summary, const char *path, GPtrArray *warnings)
{
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        size_t jumps = summary->devices[device].jumps;
        warn(jumps ? warnings : NULL,
             "%s: %s: %zu %s faster than %g m/s, as where a logger parks a device that it has "
             "lost; a format can mark such rows with a \"tracked\" test",
             path, vr_device_names[device], jumps, jumps == 1 ? "step is" : "steps are",
             TRACK_JUMP_SPEED);
    }
}
