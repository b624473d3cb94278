/* The XR Interaction Toolkit's gaze assist, which bends a throw toward what the player looks at. */
#pragma once

#include "core/model/params.h"

static inline bool vr_gaze_assist_is_on(const VrParams *params)
{
    return params->throw_estimator == VR_ESTIMATOR_XRI && params->xri_gaze_assist;
}

/* `to_target` runs from the item to the end of the gaze ray. `gravity` is 0 for a weightless item.
 * All are in room units, as `throw.xri.requiredSpeed` is. */
Vec3 vr_gaze_assist(const VrParams *params, Vec3 velocity, Vec3 to_target, double gravity);
