/* A hand's past, as the estimators see it from a release.
 *
 * A frame is all the samples of one time, and is named by the first of them. The history reaches
 * back to the last gap in tracking and no further, so no velocity spans one. */
#pragma once

#include "core/player/release.h"

typedef struct {
    const VrTrack *track;
    VrHold hold; /* in frames; if tracking is lost, `release` is the last frame with a velocity */
    /* Where the record ends for a toolkit that reads the button before the pose. It is `release`,
     * unless a gap makes that frame the best there is. */
    size_t recorded_end;
    double max_speed;
    bool tracking_lost;
} VrHistory;

/* The frames from `begin` up to, but without, the sample `end`. */
typedef struct {
    size_t begin, end;
} VrWindow;

/* A velocity at a frame. */
typedef Vec3 VrSignal(const VrHistory *history, size_t frame);

/* False if the hand was not tracked at any time in the hold. */
bool vr_history_open(VrHistory *history, const VrTrack *track, const VrHold *hold,
                     double max_speed);

/* False for the first frame after a gap, which has only a pose. Frame 0 stands still. */
bool vr_history_has_velocity(const VrHistory *history, size_t frame);

/* The last frame that begins before `sample`, which is not 0. */
size_t vr_frame_before(const VrHistory *history, size_t sample);
size_t vr_frame_after(const VrHistory *history, size_t frame);

/* The last `count` frames before `end`, cut at `earliest` and at a gap. */
VrWindow vr_window(const VrHistory *history, size_t earliest, size_t end, size_t count);

/* The last `count` frames before `recorded_end`, and those that end with the release. */
VrWindow vr_recorded_frames(const VrHistory *history, size_t earliest, size_t count);
VrWindow vr_latest_frames(const VrHistory *history, size_t count);

/* The frames after which an exponential filter with this weight has forgotten its start. */
size_t vr_filter_memory(double weight);

/* 0 for an empty window. */
Vec3 vr_window_mean(const VrHistory *history, VrWindow window, VrSignal *signal);

/* The newest wins a tie. The window must not be empty. */
size_t vr_window_fastest(const VrHistory *history, VrWindow window, VrSignal *signal);

static inline double vr_frame_time(const VrHistory *history, size_t frame)
{
    return history->track->times[frame];
}

/* The time since the frame before; 0 for frame 0. */
static inline double vr_frame_length(const VrHistory *history, size_t frame)
{
    return frame > 0 ? vr_frame_time(history, frame) - vr_frame_time(history, frame - 1) : 0;
}

static inline Pose vr_hand_at(const VrHistory *history, size_t frame)
{
    return history->track->devices[history->hold.hand].poses[frame];
}

static inline Pose vr_item_at(const VrHistory *history, size_t frame)
{
    return pose_compose(vr_hand_at(history, frame), history->hold.grip);
}

static inline Velocity vr_add_weighted(Velocity sum, Velocity term, double weight)
{
    return (Velocity){vec3_add_scaled(sum.linear, term.linear, weight),
                      vec3_add_scaled(sum.angular, term.angular, weight)};
}

/* In world axes; exactly none between equal rotations, which rounding would not give. */
Quat vr_turn_between(Pose from, Pose to);

/* `change` per second; 0 if no time passed. */
Vec3 vr_rate_of(Vec3 change, double duration);

/* Signals from the poses of a frame and the one before. The item spins as the hand does. */
Vec3 vr_hand_step_velocity(const VrHistory *history, size_t frame);
Vec3 vr_item_step_velocity(const VrHistory *history, size_t frame);
Vec3 vr_step_spin(const VrHistory *history, size_t frame);

/* What the runtime reported or, where the track lacks that, the hand's step. */
Vec3 vr_runtime_velocity(const VrHistory *history, size_t frame);
Velocity vr_runtime_at(const VrHistory *history, size_t frame);
Velocity vr_runtime_mean(const VrHistory *history, VrWindow window);
