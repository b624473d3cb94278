/* VRTK: plain means of the hand's last frames, whether it held the item then or not. */
#include "core/player/estimators/estimators.h"

Velocity vr_estimate_vrtk(const VrParams *params, const VrHistory *history)
{
    VrWindow linear = vr_recorded_frames(history, 0, params->vrtk_frames);
    VrWindow angular = vr_recorded_frames(history, 0, params->vrtk_spin_frames);
    return (Velocity){vr_window_mean(history, linear, vr_hand_step_velocity),
                      vr_window_mean(history, angular, vr_step_spin)};
}
