/* Unity's XR Interaction Toolkit: a weighted mean of the item's last frames. */
#include "core/player/estimators/estimators.h"

#include "core/model/limits.h"

#include <float.h>

/* The toolkit makes no entry for a shorter frame, in seconds. */
#define SHORTEST_FRAME 0.001
#define NO_FRAME SIZE_MAX
enum { MAX_ENTRIES = 20 };

/* The last frame of the hold before `end` whose pose the toolkit keeps. */
static size_t kept_before(const VrHistory *history, size_t end)
{
    while (end > history->hold.pickup) {
        end = vr_frame_before(history, end);
        if (end == 0 || vr_frame_length(history, end) >= SHORTEST_FRAME ||
            !vr_history_has_velocity(history, end)) {
            return end;
        }
    }
    return NO_FRAME;
}

/* The first entry of a hold is 0, and still counts in the mean. */
static Velocity entry_at(const VrHistory *history, size_t frame, size_t previous)
{
    if (previous == NO_FRAME) {
        return VELOCITY_ZERO;
    }
    Pose from = vr_item_at(history, previous);
    Pose to = vr_item_at(history, frame);
    double length = vr_frame_length(history, frame);
    return (Velocity){vr_rate_of(vec3_sub(to.position, from.position), length),
                      vr_rate_of(quat_to_euler(vr_turn_between(from, to)), length)};
}

static Velocity weighted_mean(const VrParams *params, const VrHistory *history)
{
    Velocity sum = VELOCITY_ZERO;
    double total = 0;
    size_t frame = kept_before(history, history->recorded_end);
    for (int taken = 0;
         taken < MAX_ENTRIES && frame != NO_FRAME && vr_history_has_velocity(history, frame);
         taken++) {
        size_t previous = kept_before(history, frame);
        double age = vr_frame_time(history, history->hold.release) - vr_frame_time(history, frame);
        double weight = vr_lerp(params->xri_weight_new, params->xri_weight_old,
                                vr_ramp(age, 0, params->xri_duration));
        sum = vr_add_weighted(sum, entry_at(history, frame, previous), weight);
        total += weight;
        frame = age > params->xri_duration + VR_TIME_SLACK ? NO_FRAME : previous;
    }
    return total > DBL_MIN ? vr_add_weighted(VELOCITY_ZERO, sum, 1 / total) : VELOCITY_ZERO;
}

static Vec3 capped(Vec3 vector, double cap)
{
    return cap > 0 ? vec3_limit(vector, cap) : vector;
}

Velocity vr_estimate_xri(const VrParams *params, const VrHistory *history)
{
    Velocity mean = weighted_mean(params, history);
    double max_speed = params->xri_gaze_assist ? 0 : params->xri_max_speed;
    return (Velocity){
        capped(vec3_scale(mean.linear, params->xri_scale), max_speed),
        capped(vec3_scale(mean.angular, params->xri_spin_scale), params->xri_max_spin)};
}
