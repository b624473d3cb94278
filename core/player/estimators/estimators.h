/* The toolkits' rules for a release velocity, quirks included. See docs/toolkits.md. */
#pragma once

#include "core/player/estimators/history.h"

typedef Velocity VrEstimator(const VrParams *params, const VrHistory *history);

VrEstimator vr_estimate_instant;
VrEstimator vr_estimate_ovr_grabber;
VrEstimator vr_estimate_peak_window;
VrEstimator vr_estimate_steamvr_short;
VrEstimator vr_estimate_steamvr_advanced;
VrEstimator vr_estimate_steamvr_hand;
VrEstimator vr_estimate_xri;
VrEstimator vr_estimate_godot_xr_tools;
VrEstimator vr_estimate_meta_standard;
VrEstimator vr_estimate_meta_ransac;
VrEstimator vr_estimate_vrtk;
VrEstimator vr_estimate_vr_expansion;
