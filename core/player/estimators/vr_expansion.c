/* Unreal's VR Expansion plugin: the controller's velocity, and the grip's spin. */
#include "core/player/estimators/estimators.h"

static Vec3 running_average(const VrHistory *history, double weight)
{
    VrWindow window = vr_latest_frames(history, vr_filter_memory(weight));
    Vec3 average = vr_hand_step_velocity(history, window.begin);
    for (size_t frame = window.begin; frame < window.end; frame = vr_frame_after(history, frame)) {
        average = vec3_lerp(average, vr_hand_step_velocity(history, frame), weight);
    }
    return average;
}

static Vec3 controller_velocity(const VrParams *params, const VrHistory *history)
{
    if (params->expansion_mode == VR_EXPANSION_RUNNING_AVERAGE) {
        return running_average(history, 1.0 / params->expansion_frames);
    }
    int count = params->expansion_mode == VR_EXPANSION_SAMPLE_PEAK ? params->expansion_frames : 1;
    size_t peak =
        vr_window_fastest(history, vr_latest_frames(history, count), vr_hand_step_velocity);
    return vr_hand_step_velocity(history, peak);
}

/* The plugin subtracts rotation vectors, which is a true spin only about one fixed axis. */
static Vec3 grip_spin(const VrHistory *history, size_t frame)
{
    if (frame == 0) {
        return VEC3_ZERO;
    }
    Vec3 change = vec3_sub(quat_log(vr_item_at(history, frame).rotation),
                           quat_log(vr_item_at(history, frame - 1).rotation));
    return vr_rate_of(change, vr_frame_length(history, frame));
}

Velocity vr_estimate_vr_expansion(const VrParams *params, const VrHistory *history)
{
    return (Velocity){controller_velocity(params, history),
                      grip_spin(history, history->hold.release)};
}
