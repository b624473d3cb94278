#include "core/player/release.h"

#include "core/player/estimators/estimators.h"

static VrEstimator *const estimators[VR_ESTIMATOR_COUNT] = {
    [VR_ESTIMATOR_INSTANT] = vr_estimate_instant,
    [VR_ESTIMATOR_STEAMVR_SHORT] = vr_estimate_steamvr_short,
    [VR_ESTIMATOR_STEAMVR_ADVANCED] = vr_estimate_steamvr_advanced,
    [VR_ESTIMATOR_STEAMVR_HAND] = vr_estimate_steamvr_hand,
    [VR_ESTIMATOR_XRI] = vr_estimate_xri,
    [VR_ESTIMATOR_GODOT_XR_TOOLS] = vr_estimate_godot_xr_tools,
    [VR_ESTIMATOR_OVR_GRABBER] = vr_estimate_ovr_grabber,
    [VR_ESTIMATOR_META_STANDARD] = vr_estimate_meta_standard,
    [VR_ESTIMATOR_META_RANSAC] = vr_estimate_meta_ransac,
    [VR_ESTIMATOR_VRTK] = vr_estimate_vrtk,
    [VR_ESTIMATOR_VR_EXPANSION] = vr_estimate_vr_expansion,
    [VR_ESTIMATOR_PEAK_WINDOW] = vr_estimate_peak_window,
};

VrReleaseEstimate vr_estimate_release(const VrParams *params, const VrTrack *track,
                                      const VrHold *hold)
{
    VrHistory history;
    if (!vr_history_open(&history, track, hold, params->track_max_speed)) {
        return (VrReleaseEstimate){VELOCITY_ZERO, true, hold->release};
    }
    return (VrReleaseEstimate){estimators[params->throw_estimator](params, &history),
                               history.tracking_lost, history.hold.release};
}
