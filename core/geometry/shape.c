#include "core/geometry/shape.h"

Vec3 vr_core_extents(const VrShape *shape, const Pose *pose)
{
    VrCore core = vr_core(shape, pose);
    return vec3_add(vec3_add(vec3_abs(core.arms[0]), vec3_abs(core.arms[1])),
                    vec3_abs(core.arms[2]));
}

VrBounds vr_shape_bounds(const VrShape *shape, const Pose *pose)
{
    if (shape->kind == VR_PLANE) {
        return (VrBounds){{-INFINITY, -INFINITY, -INFINITY},
                          {INFINITY, pose->position.y, INFINITY}};
    }
    Vec3 reach = vr_core_extents(shape, pose);
    VrBounds core = {vec3_sub(pose->position, reach), vec3_add(pose->position, reach)};
    return vr_bounds_widen(core, shape->radius);
}

/* A cylinder and two half spheres, which share the mass by volume. */
static Vec3 capsule_inertia(double radius, double half_length)
{
    double squared = radius * radius;
    double cylinder = half_length > 0 ? half_length / (half_length + radius * 2 / 3) : 0;
    double caps = 1 - cylinder;
    double along = cylinder * squared / 2 + caps * squared * 2 / 5;
    double across = cylinder * (squared / 4 + half_length * half_length / 3) +
                    caps * (squared * 2 / 5 + half_length * (half_length + radius * 3 / 4));
    return (Vec3){across, along, across};
}

Vec3 vr_shape_inertia(const VrShape *shape)
{
    Vec3 half = shape->half_extents;
    if (shape->kind != VR_BOX) {
        return capsule_inertia(shape->radius, half.y);
    }
    Vec3 spread = {half.x * half.x / 3, half.y * half.y / 3, half.z * half.z / 3};
    return (Vec3){spread.y + spread.z, spread.x + spread.z, spread.x + spread.y};
}
