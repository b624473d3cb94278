/* Random shapes and poses, with the awkward cases made common. */
#pragma once

#include "core/geometry/shape.h"
#include "tests/math/draw.h"

static inline VrShape draw_shape(VrRandom *random, double smallest, double largest)
{
    Vec3 size;
    size.x = draw_magnitude(random, smallest, largest);
    size.y = draw_magnitude(random, smallest, largest);
    size.z = draw_magnitude(random, smallest, largest);
    const VrShape shapes[] = {vr_sphere(size.x / 2), vr_capsule(vr_min(size.x, size.z) / 2, size.y),
                              vr_box(size), vr_box(size)};
    return shapes[draw_below(random, 4)];
}

static inline VrShape draw_shape_or_plane(VrRandom *random, double smallest, double largest)
{
    return draw_below(random, 8) == 0 ? vr_plane() : draw_shape(random, smallest, largest);
}

/* Half are multiples of 45 degrees, or a hair off them, so that edges and faces are parallel. */
static inline Pose draw_pose(VrRandom *random, double spread)
{
    Pose pose = {draw_vector(random, spread), QUAT_IDENTITY};
    if (draw_below(random, 2) == 0) {
        pose.rotation = draw_rotation(random);
        return pose;
    }
    Vec3 degrees;
    degrees.x = 90 * draw_below(random, 4);
    degrees.y = 45 * draw_below(random, 8);
    degrees.z = 90 * draw_below(random, 4);
    double hair = draw_below(random, 2) == 0 ? 0 : draw_magnitude(random, 1e-14, 1e-3);
    pose.rotation =
        quat_multiply(quat_exp(draw_vector(random, hair)), quat_from_euler_degrees(degrees));
    return pose;
}

/* The farthest that a shape goes in a direction, by trying every corner. */
static inline double farthest_along(const VrShape *shape, const Pose *pose, Vec3 direction)
{
    double farthest = -INFINITY;
    for (unsigned corner = 0; corner < 8; corner++) {
        Vec3 half = shape->half_extents;
        Vec3 local = {corner & 1U ? half.x : -half.x, corner & 2U ? half.y : -half.y,
                      corner & 4U ? half.z : -half.z};
        farthest = vr_max(farthest, vec3_dot(pose_point(*pose, local), direction));
    }
    return farthest + shape->radius;
}
