#include "core/player/gaze_assist.h"

/* A target nearer than this along the ground, in metres, is straight above or below. */
#define LEAST_RANGE 1e-12

/* Of two launches that hit the target, one at 45 degrees and a flatter one, the toolkit takes the
 * nearer in speed. It favours the flat one for a throw that does not rise. */
static Vec3 perfect_launch(Vec3 velocity, Vec3 to_target, double range, double gravity)
{
    Vec3 ahead = vec3_scale(vec3_horizontal(to_target), 1 / range);
    double height = to_target.y;
    double pace = range * sqrt(gravity / (2 * (range - height)));
    Vec3 high = vec3_scale(vec3_add(ahead, VEC3_UP), pace);
    Vec3 low = vec3_scale(ahead, 2 * pace);
    if (height < 0) {
        low = vec3_scale(ahead, range * sqrt(gravity / (-2 * height)));
    } else {
        low.y = 2 * pace * height / range + gravity * range / (4 * pace);
    }
    double speed = vec3_length(velocity);
    double low_cost = fabs(vec3_length(low) - speed) / (velocity.y <= 0 ? 4 : 1);
    return fabs(vec3_length(high) - speed) < low_cost ? high : low;
}

static Vec3 turn_toward(Vec3 from, Vec3 to, double share)
{
    Vec3 axis = vec3_unit_or(vec3_cross(from, to), VEC3_UP);
    return quat_rotate(quat_exp(vec3_scale(axis, share * vec3_angle(from, to))), from);
}

Vec3 vr_gaze_assist(const VrParams *params, Vec3 velocity, Vec3 to_target, double gravity)
{
    if (vec3_angle(velocity, to_target) > vr_radians(params->xri_gaze_angle)) {
        return velocity;
    }
    double speed = vec3_length(velocity);
    Vec3 direction = vec3_unit_or(velocity, VEC3_ZERO);
    if (gravity == 0) {
        return vec3_scale(vec3_unit_or(to_target, direction), speed);
    }
    double range = vec3_length(vec3_horizontal(to_target));
    if (speed < params->xri_gaze_min_speed || range < LEAST_RANGE || to_target.y >= range) {
        return velocity;
    }
    Vec3 launch = perfect_launch(velocity, to_target, range, gravity);
    double launch_speed = vr_min(vec3_length(launch), params->xri_gaze_max_gain * speed);
    return vec3_scale(
        turn_toward(direction, vec3_unit_or(launch, direction), params->xri_gaze_share),
        vr_lerp(speed, launch_speed, params->xri_gaze_share));
}
