#include "core/player/release.h"

#include "core/player/estimators/history.h"

VrReleaseEstimate vr_estimate_release(const VrParams *params, const VrTrack *track,
                                      const VrHold *hold)
{
    VrHistory history;
    if (!vr_history_open(&history, track, hold, params->track_max_speed)) {
        return (VrReleaseEstimate){VELOCITY_ZERO, true};
    }
    size_t release = history.hold.release;
    Velocity hand = {vr_runtime_velocity(&history, release), vr_runtime_spin(&history, release)};
    if (params->throw_lever_arm) {
        hand.linear = velocity_at(
            hand, quat_rotate(vr_hand_at(&history, release).rotation, hold->grip.position));
    }
    return (VrReleaseEstimate){hand, history.tracking_lost};
}
