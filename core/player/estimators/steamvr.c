/* The three release styles of the SteamVR plugin's Throwable. */
#include "core/player/estimators/estimators.h"

static Velocity scaled(Velocity velocity, double scale, double threshold)
{
    if (threshold > 0) {
        double share = vr_min(1, vec3_length(velocity.linear) / threshold);
        scale *= vr_lerp(0.1, 1, share * share * (3 - 2 * share));
    }
    return (Velocity){vec3_scale(velocity.linear, scale), velocity.angular};
}

Velocity vr_estimate_steamvr_short(const VrParams *params, const VrHistory *history)
{
    size_t pickup = history->hold.pickup;
    VrWindow linear = vr_recorded_frames(history, pickup, params->steamvr_short_frames);
    VrWindow angular = vr_recorded_frames(history, pickup, params->steamvr_short_spin_frames);
    Velocity mean = {vr_window_mean(history, linear, vr_item_step_velocity),
                     vr_window_mean(history, angular, vr_step_spin)};
    return scaled(mean, params->steamvr_short_scale, params->steamvr_short_threshold);
}

Velocity vr_estimate_steamvr_advanced(const VrParams *params, const VrHistory *history)
{
    VrWindow window = vr_recorded_frames(history, 0, params->steamvr_advanced_window);
    if (window.begin == window.end) {
        return VELOCITY_ZERO;
    }
    size_t peak = vr_window_fastest(history, window, vr_runtime_velocity);
    VrWindow up_to_peak = vr_window(history, 0, peak + 1, params->steamvr_advanced_frames);
    return scaled(vr_runtime_mean(history, up_to_peak), params->steamvr_advanced_scale,
                  params->steamvr_advanced_threshold);
}

/* Interpolates between frames, and holds the ends of the history. */
static Velocity runtime_at_time(const VrHistory *history, double time)
{
    size_t later = history->hold.release;
    while (later > 0 && vr_frame_time(history, later) > time) {
        size_t earlier = vr_frame_before(history, later);
        if (!vr_history_has_velocity(history, earlier)) {
            break;
        }
        if (vr_frame_time(history, earlier) < time) {
            double share =
                vr_ramp(time, vr_frame_time(history, earlier), vr_frame_time(history, later));
            Velocity from = vr_runtime_at(history, earlier);
            Velocity to = vr_runtime_at(history, later);
            return (Velocity){vec3_lerp(from.linear, to.linear, share),
                              vec3_lerp(from.angular, to.angular, share)};
        }
        later = earlier;
    }
    return vr_runtime_at(history, later);
}

Velocity vr_estimate_steamvr_hand(const VrParams *params, const VrHistory *history)
{
    double time = vr_frame_time(history, history->hold.release) + params->steamvr_hand_offset;
    return scaled(runtime_at_time(history, time), params->steamvr_hand_scale,
                  params->steamvr_hand_threshold);
}
