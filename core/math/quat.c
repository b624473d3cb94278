#include "core/math/quat.h"

Vec3 quat_log(Quat rotation)
{
    Vec3 axis = {rotation.x, rotation.y, rotation.z};
    double sine = vec3_length(axis);
    if (sine == 0) {
        return VEC3_ZERO;
    }
    double angle = 2 * vr_atan2(sine, fabs(rotation.w));
    return vec3_scale(axis, (rotation.w < 0 ? -angle : angle) / sine);
}

Quat quat_exp(Vec3 turn)
{
    double angle = vec3_length(turn);
    if (angle == 0) {
        return QUAT_IDENTITY;
    }
    SinCos half = vr_sincos(angle / 2);
    Vec3 axis = vec3_scale(turn, half.sin / angle);
    return (Quat){axis.x, axis.y, axis.z, half.cos};
}

/* The cosine of half of 11 degrees, within which the series below is right to the last digit. */
#define SMALL_TURN_COSINE 0.995

/* sin(fraction * angle) / sin(angle), by Eberly's series in cos(angle) - 1. */
static double small_turn_weight(double fraction, double cosine)
{
    double sum = 1;
    for (int term = 6; term > 0; term--) {
        double scale = 1.0 / (term * (2 * term + 1));
        sum = 1 + (fraction * fraction - term * term) * scale * (cosine - 1) * sum;
    }
    return fraction * sum;
}

/* Nearly every turn between two samples is small, and needs no trigonometry. */
static Quat slerp_small_turn(Quat from, Quat to, double fraction, double cosine)
{
    double sign = copysign(1, cosine);
    to = (Quat){sign * to.x, sign * to.y, sign * to.z, sign * to.w};
    if (from.x == to.x && from.y == to.y && from.z == to.z && from.w == to.w) {
        return from; /* Rounding must not stir what is still. */
    }
    double left = small_turn_weight(1 - fraction, fabs(cosine));
    double gone = small_turn_weight(fraction, fabs(cosine));
    return (Quat){left * from.x + gone * to.x, left * from.y + gone * to.y,
                  left * from.z + gone * to.z, left * from.w + gone * to.w};
}

Quat quat_slerp(Quat from, Quat to, double fraction)
{
    if (fraction <= 0) {
        return from;
    }
    if (fraction >= 1) {
        return to;
    }
    double cosine = quat_dot(from, to);
    if (fabs(cosine) > SMALL_TURN_COSINE) {
        return slerp_small_turn(from, to, fraction, cosine);
    }
    Vec3 turn = quat_log(quat_between(from, to));
    return quat_multiply(quat_exp(vec3_scale(turn, fraction)), from);
}

Quat quat_from_yaw(double yaw)
{
    SinCos half = vr_sincos(yaw / 2);
    return (Quat){0, half.sin, 0, half.cos};
}

Quat quat_from_euler(Vec3 angles)
{
    SinCos pitch = vr_sincos(angles.x / 2);
    SinCos roll = vr_sincos(angles.z / 2);
    Quat tilt = quat_multiply((Quat){pitch.sin, 0, 0, pitch.cos}, (Quat){0, 0, roll.sin, roll.cos});
    return quat_multiply(quat_from_yaw(angles.y), tilt);
}

Quat quat_from_euler_degrees(Vec3 degrees)
{
    return quat_from_euler(vec3_scale(degrees, vr_radians(1)));
}

Vec3 quat_to_euler(Quat rotation)
{
    Axes axes = quat_axes(rotation);
    return (Vec3){vr_asin(-axes.forward.y), vr_atan2(axes.forward.x, axes.forward.z),
                  vr_atan2(axes.right.y, axes.up.y)};
}

/* Each branch builds the quaternion from a component that is known to be large. */
Quat quat_from_axes(Axes axes)
{
    Vec3 right = axes.right;
    Vec3 up = axes.up;
    Vec3 ahead = axes.forward;
    if (ahead.z < 0) {
        return quat_normalize(right.x > up.y ? (Quat){1 + right.x - up.y - ahead.z, right.y + up.x,
                                                      ahead.x + right.z, up.z - ahead.y}
                                             : (Quat){right.y + up.x, 1 - right.x + up.y - ahead.z,
                                                      up.z + ahead.y, ahead.x - right.z});
    }
    return quat_normalize(right.x < -up.y ? (Quat){ahead.x + right.z, up.z + ahead.y,
                                                   1 - right.x - up.y + ahead.z, right.y - up.x}
                                          : (Quat){up.z - ahead.y, ahead.x - right.z,
                                                   right.y - up.x, 1 + right.x + up.y + ahead.z});
}

static Quat shortest_turn_from_forward(Vec3 direction)
{
    if (direction.z < -1 + 1e-12) {
        return (Quat){0, 1, 0, 0};
    }
    return quat_normalize((Quat){-direction.y, direction.x, 0, 1 + direction.z});
}

Quat quat_look(Vec3 forward, Vec3 up)
{
    Vec3 ahead = vec3_unit_or(forward, VEC3_ZERO);
    Vec3 right = vec3_unit_or(vec3_cross(up, ahead), VEC3_ZERO);
    if (vec3_length_squared(right) == 0) {
        return shortest_turn_from_forward(ahead);
    }
    return quat_from_axes((Axes){right, vec3_cross(ahead, right), ahead});
}
