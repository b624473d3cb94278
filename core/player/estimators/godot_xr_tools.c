/* Godot XR Tools: the way travelled in the last frames, over their time. */
#include "core/player/estimators/estimators.h"

/* The toolkit never clears its history, so the jump from hand to item counts as motion. */
static Pose followed_pose(const VrHistory *history, size_t sample)
{
    return sample < history->hold.pickup ? vr_hand_at(history, sample)
                                         : vr_item_at(history, sample);
}

Velocity vr_estimate_godot_xr_tools(const VrParams *params, const VrHistory *history)
{
    VrWindow window = vr_recorded_frames(history, vr_frame_after(history, 0), params->godot_frames);
    Vec3 travel = VEC3_ZERO;
    Vec3 turn = VEC3_ZERO;
    double duration = 0;
    for (size_t frame = window.begin; frame < window.end; frame = vr_frame_after(history, frame)) {
        Pose from = followed_pose(history, frame - 1);
        Pose to = followed_pose(history, frame);
        travel = vec3_add(travel, vec3_sub(to.position, from.position));
        turn = vec3_add(turn, quat_to_euler(vr_turn_between(from, to)));
        duration += vr_frame_length(history, frame);
    }
    return (Velocity){vec3_scale(vr_rate_of(travel, duration), params->godot_scale),
                      vr_rate_of(turn, duration)};
}
