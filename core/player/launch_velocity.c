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

Vec3 vr_longbow_nock(const VrParams *params, Vec3 pivot, Quat rotation)
{
    return vec3_add_scaled(pivot, quat_forward(rotation), -params->longbow_nock_offset);
}

VrLongbowAim vr_aim_longbow(const VrParams *params, Pose bow_hand, Quat rotation, Vec3 string_hand,
                            const Pose *head)
{
    Vec3 hand = corrected_string_hand(params, string_hand, head);
    Vec3 stretch = vec3_sub(vr_longbow_nock(params, bow_hand.position, rotation), hand);
    double draw = vec3_length(stretch);
    if (head) {
        Vec3 anchor = vec3_add_scaled(head->position, VEC3_UP, -params->longbow_anchor_drop);
        hand = vec3_add_scaled(hand, vec3_unit_or(vec3_sub(anchor, hand), VEC3_ZERO),
                               params->longbow_draw_offset *
                                   vr_ramp(draw, params->bow_min_draw, params->bow_max_draw));
    }
    Vec3 axis = vec3_unit_or(vec3_sub(bow_hand.position, hand), quat_forward(rotation));
    return (VrLongbowAim){quat_look(axis, quat_axes(bow_hand.rotation).up), draw,
                          vec3_dot(stretch, quat_forward(rotation)) > 0};
}

Vec3 vr_longbow_direction(const VrParams *params, Quat rotation)
{
    SinCos yaw = vr_sincos(vr_radians(params->longbow_nock_yaw));
    return quat_rotate(rotation, (Vec3){yaw.sin, 0, yaw.cos});
}

/* The longbow's aim depends on its last, but settles within a few samples. */
static VrBowAim settled_longbow(const VrParams *params, Pose bow_hand, Vec3 string_hand,
                                const Pose *head)
{
    enum { SETTLING_SAMPLES = 6 };
    VrLongbowAim aim = {.rotation = bow_hand.rotation};
    for (int sample = 0; sample < SETTLING_SAMPLES; sample++) {
        aim = vr_aim_longbow(params, bow_hand, aim.rotation, string_hand, head);
    }
    return (VrBowAim){vr_longbow_direction(params, aim.rotation), aim.is_behind ? aim.draw : 0};
}

VrBowAim vr_aim_bow(const VrParams *params, Pose bow_hand, Vec3 string_hand, const Pose *head)
{
    if (params->bow_model == VR_BOW_LONGBOW) {
        return settled_longbow(params, bow_hand, string_hand, head);
    }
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
    double share = params->bow_model == VR_BOW_LONGBOW ? params->longbow_speed_share : 1;
    return share * vr_lerp(params->bow_min_speed, params->bow_max_speed,
                           vr_ramp(draw, params->bow_min_draw, params->bow_max_draw));
}
