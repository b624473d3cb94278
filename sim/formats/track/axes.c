#include "sim/formats/track/axes.h"

#include <stddef.h>

const char *const axes_names[] = {"unity", "openxr", "unreal", "blender", NULL};
const char *const length_unit_names[] = {"m", "cm", "mm", NULL};
const char *const euler_order_names[] = {"xyz", "xzy", "yxz", "yzx", "zxy", "zyx", NULL};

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
