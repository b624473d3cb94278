#include "core/player/launch_velocity.h"

static double multiplier_at(const VrParams *params, double hand_speed)
{
    if (params->throw_ramp_end <= params->throw_ramp_start) {
        return params->throw_force_multiplier;
    }
    return vr_lerp(1, params->throw_force_multiplier,
                   vr_ramp(hand_speed, params->throw_ramp_start, params->throw_ramp_end));
}

Velocity vr_throw_velocity(const VrParams *params, VrKind kind, double mass, Velocity hand,
                           const Quat *head)
{
    double hand_speed = vec3_length(hand.linear);
    double multiplier = multiplier_at(params, hand_speed);
    double gain =
        multiplier * params->kinds[kind].throw_scale * vr_pow(mass, params->throw_mass_exponent);
    if (params->throw_aim == VR_THROW_AIM_HEAD && head) {
        hand.linear = vec3_scale(quat_forward(*head), hand_speed);
    }
    return (Velocity){vec3_scale(hand.linear, gain), vec3_scale(hand.angular, multiplier)};
}

static Vec3 corrected_string_hand(const VrParams *params, Vec3 hand, const Pose *head)
{
    Vec3 offset = {params->bow_offset_x, params->bow_offset_y, params->bow_offset_z};
    if (!head) {
        return vec3_add(hand, offset);
    }
    if (vec3_distance(hand, head->position) <= params->bow_face_radius) {
        hand = vec3_lerp(hand, head->position, params->bow_face_offset);
    }
    return vec3_add(hand, quat_rotate(head->rotation, offset));
}

VrBowAim vr_aim_bow(const VrParams *params, Pose bow_hand, Vec3 string_hand, const Pose *head)
{
    Vec3 span = vec3_sub(bow_hand.position, corrected_string_hand(params, string_hand, head));
    Vec3 direction = quat_forward(bow_hand.rotation);
    if (params->bow_aim != VR_BOW_AIM_BOW_HAND) {
        direction = vec3_unit_or(span, direction);
    }
    if (params->bow_aim == VR_BOW_AIM_HEAD && head) {
        Vec3 gaze = quat_forward(head->rotation);
        if (vec3_angle(gaze, direction) <= vr_radians(params->bow_sight_angle)) {
            direction = gaze;
        }
    }
    return (VrBowAim){direction, vec3_dot(span, direction)};
}

double vr_arrow_speed(const VrParams *params, double draw)
{
    return vr_lerp(params->bow_min_speed, params->bow_max_speed,
                   vr_ramp(draw, params->bow_min_draw, params->bow_max_draw));
}
