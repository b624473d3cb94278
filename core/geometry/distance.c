#include "core/geometry/distance.h"

#include "core/geometry/box.h"

/* An arm that rises less than this, in metres, is level. */
#define LEVEL 1e-12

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
        lowest = vec3_add_scaled(lowest, core.arms[axis], (rise < -LEVEL) - (rise > LEVEL));
    }
    return lowest;
}

static VrSeparation distance_to_plane(const VrShape *shape, const Pose *pose, double height)
{
    Vec3 lowest = lowest_point_of_core(shape, pose);
    return (VrSeparation){lowest.y - shape->radius - height, {lowest.x, height, lowest.z}, VEC3_UP};
}

/* Works in the second shape's frame, where its core is an upright box. */
static VrSeparation distance_of_cores(const VrShape *first, const Pose *first_pose,
                                      const VrShape *second, const Pose *second_pose)
{
    Pose frame = {second_pose->position,
                  second->kind == VR_SPHERE ? QUAT_IDENTITY : second_pose->rotation};
    VrSeparation local;
    if (first->kind == VR_SPHERE) {
        local =
            vr_point_to_box(pose_local_point(frame, first_pose->position), second->half_extents);
    } else {
        Pose relative = pose_relative(frame, *first_pose);
        local = vr_core_to_box(first, &relative, second->half_extents);
    }
    return (VrSeparation){local.distance, pose_point(frame, local.point),
                          quat_rotate(frame.rotation, local.normal)};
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
    /* The kinds are in order of dimension, and it is cheaper to put the simpler one first. */
    VrSeparation cores = first->kind <= second->kind
                             ? distance_of_cores(first, first_pose, second, second_pose)
                             : reversed(distance_of_cores(second, second_pose, first, first_pose));
    return (VrSeparation){cores.distance - first->radius - second->radius,
                          vec3_add_scaled(cores.point, cores.normal, second->radius), cores.normal};
}
