#include "sim/formats/track/axes.h"

#include <stddef.h>

const char *const axes_names[] = {"unity", "openxr", "unreal", "blender", NULL};
const char *const length_unit_names[] = {"m", "cm", "mm", NULL};
const char *const euler_order_names[] = {"xyz", "xzy", "yxz", "yzx", "zxy", "zyx", NULL};

static bool is_right_handed(const Convention *convention)
{
    return convention->axes == AXES_OPENXR || convention->axes == AXES_BLENDER;
}

/* Here and below, a mirrored 0 is a subtraction's +0: the bits that a native track would hold. */
static Vec3 swap_axes(AxesKind axes, const double numbers[3])
{
    switch (axes) {
    case AXES_OPENXR:
        return (Vec3){numbers[0], numbers[1], 0 - numbers[2]};
    case AXES_UNREAL:
        return (Vec3){numbers[1], numbers[2], numbers[0]};
    case AXES_BLENDER:
        return (Vec3){numbers[0], numbers[2], numbers[1]};
    default:
        return (Vec3){numbers[0], numbers[1], numbers[2]};
    }
}

double units_per_metre(LengthUnit unit)
{
    static const double per_metre[UNIT_COUNT] = {1, 100, 1000};
    return per_metre[unit];
}

Vec3 convention_vector(const Convention *convention, const double numbers[3])
{
    Vec3 vector = swap_axes(convention->axes, numbers);
    if (convention->unit == UNIT_METRES) {
        return vector;
    }
    double per_metre = units_per_metre(convention->unit);
    return (Vec3){vector.x / per_metre, vector.y / per_metre, vector.z / per_metre};
}

/* A mirror reverses the sense of a turn. */
Vec3 convention_spin(const Convention *convention, const double numbers[3])
{
    Vec3 axis = swap_axes(convention->axes, numbers);
    return is_right_handed(convention) ? vec3_sub(VEC3_ZERO, axis) : axis;
}

Quat convention_quaternion(const Convention *convention, const double numbers[4])
{
    Vec3 axis = convention_spin(convention, numbers + convention->has_w_first);
    return (Quat){axis.x, axis.y, axis.z, numbers[convention->has_w_first ? 0 : 3]};
}

static Quat ordered_euler(const Convention *convention, const char *order, const double radians[3])
{
    Quat rotation = QUAT_IDENTITY;
    for (; *order; order++) {
        double turn[3] = {0};
        turn[*order - 'x'] = radians[*order - 'x'];
        rotation = quat_multiply(quat_exp(convention_spin(convention, turn)), rotation);
    }
    return rotation;
}

Quat convention_euler(const Convention *convention, const double numbers[3])
{
    double unit = convention->uses_radians ? 1 : vr_radians(1);
    const double radians[] = {numbers[0] * unit, numbers[1] * unit, numbers[2] * unit};
    if (convention->euler_order || convention->axes == AXES_BLENDER) {
        const char *order = convention->euler_order ? convention->euler_order : "xyz";
        return ordered_euler(convention, order, radians);
    }
    if (convention->axes == AXES_UNREAL) { /* A rotator: nose up, turn right, right side down. */
        return quat_from_euler((Vec3){0 - radians[0], radians[1], 0 - radians[2]});
    }
    return quat_from_euler(convention_spin(convention, radians));
}

double convention_yaw_degrees(const Convention *convention, double yaw)
{
    double degrees = convention->uses_radians ? vr_degrees(yaw) : yaw;
    return is_right_handed(convention) ? 0 - degrees : degrees;
}
