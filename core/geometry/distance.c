#include "core/geometry/distance.h"

#include "core/geometry/box.h"

/* The middle of the lowest face or edge, if that is level. */
static Vec3 lowest_point_of_core(const VrShape *shape, const Pose *pose)
{
    if (shape->kind == VR_SPHERE) {
        return pose->position;
    }
    VrCore core = vr_core(shape, pose);
    Vec3 lowest = core.centre;
    for (int axis = 0; axis < 3; axis++) {
        double rise = core.arms[axis].y;
        lowest =
            vec3_add_scaled(lowest, core.arms[axis], (rise < -VR_ROUNDING) - (rise > VR_ROUNDING));
    }
    return lowest;
}

static VrSeparation distance_to_plane(const VrShape *shape, const Pose *pose, double height)
{
    Vec3 lowest = lowest_point_of_core(shape, pose);
    return (VrSeparation){lowest.y - shape->radius - height, {lowest.x, height, lowest.z}, VEC3_UP};
}

static inline VrSeparation in_world(const Pose *frame, VrSeparation local)
{
    return (VrSeparation){local.distance, pose_point(*frame, local.point),
                          quat_rotate(frame->rotation, local.normal)};
}

static inline VrSeparation point_to_core(Vec3 point, const VrShape *shape, const Pose *pose)
{
    if (shape->kind == VR_SPHERE) {
        VrSeparation local = vr_point_to_box(vec3_sub(point, pose->position), VEC3_ZERO);
        return (VrSeparation){local.distance, pose->position, local.normal};
    }
    return in_world(pose, vr_point_to_box(pose_local_point(*pose, point), shape->half_extents));
}

/* Works in the other shape's frame, where its core is an upright box. */
static inline VrSeparation distance_of_cores(const VrShape *simpler, const Pose *simpler_pose,
                                             const VrShape *other, const Pose *other_pose)
{
    if (simpler->kind == VR_SPHERE) {
        return point_to_core(simpler_pose->position, other, other_pose);
    }
    Pose relative = pose_relative(*other_pose, *simpler_pose);
    return in_world(other_pose, vr_core_to_box(simpler, &relative, other->half_extents));
}

static VrSeparation reversed(VrSeparation separation)
{
    return (VrSeparation){separation.distance,
                          vec3_add_scaled(separation.point, separation.normal, separation.distance),
                          vec3_sub(VEC3_ZERO, separation.normal)};
}

VrSeparation vr_distance(const VrShape *first, const Pose *first_pose, const VrShape *second,
                         const Pose *second_pose)
{
    if (second->kind == VR_PLANE) {
        return distance_to_plane(first, first_pose, second_pose->position.y);
    }
    /* The kinds are listed from simplest to least simple. */
    VrSeparation cores = first->kind <= second->kind
                             ? distance_of_cores(first, first_pose, second, second_pose)
                             : reversed(distance_of_cores(second, second_pose, first, first_pose));
    return (VrSeparation){cores.distance - first->radius - second->radius,
                          vec3_add_scaled(cores.point, cores.normal, second->radius), cores.normal};
}
