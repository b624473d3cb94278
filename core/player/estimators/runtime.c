/* The rules that take the runtime's own velocities as they are. */
#include "core/player/estimators/estimators.h"

Velocity vr_estimate_ovr_grabber(const VrParams *params, const VrHistory *history)
{
    (void)params;
    return vr_runtime_at(history, history->hold.release);
}

Velocity vr_estimate_instant(const VrParams *params, const VrHistory *history)
{
    Velocity hand = vr_runtime_at(history, history->hold.release);
    if (params->throw_lever_arm) {
        Quat wrist = vr_hand_at(history, history->hold.release).rotation;
        hand.linear = velocity_at(hand, quat_rotate(wrist, history->hold.grip.position));
    }
    return hand;
}

Velocity vr_estimate_peak_window(const VrParams *params, const VrHistory *history)
{
    VrWindow window = vr_latest_frames(history, params->peak_window);
    size_t peak = vr_window_fastest(history, window, vr_runtime_velocity);
    VrWindow around = vr_window(history, window.begin, peak + 1, params->peak_neighbours + 1);
    for (int taken = 0; taken < params->peak_neighbours; taken++) {
        size_t next = vr_frame_after(history, around.end - 1);
        if (next >= window.end) {
            break;
        }
        around.end = next + 1;
    }
    return vr_runtime_mean(history, around);
}
