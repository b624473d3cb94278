/* Every finite shape is a box, perhaps flat or empty, rounded by a radius. */
#pragma once

#include "core/math/pose.h"

#include <stdbool.h>

typedef enum { VR_SPHERE, VR_CAPSULE, VR_BOX, VR_PLANE } VrShapeKind;

/* A capsule lies along its local Y. A plane is level whatever its rotation, and solid below. */
typedef struct {
    VrShapeKind kind;
    Vec3 half_extents; /* of the core: 0 for a sphere, only `y` for a capsule */
    double radius;     /* 0 for a box */
} VrShape;

typedef struct {
    Vec3 low, high;
} VrBounds;

static inline VrShape vr_sphere(double radius)
{
    return (VrShape){VR_SPHERE, VEC3_ZERO, radius};
}

/* `height` includes both caps. */
static inline VrShape vr_capsule(double radius, double height)
{
    return (VrShape){VR_CAPSULE, {0, vr_max(height / 2 - radius, 0), 0}, radius};
}

static inline VrShape vr_box(Vec3 size)
{
    return (VrShape){VR_BOX, vec3_scale(size, 0.5), 0};
}

static inline VrShape vr_plane(void)
{
    return (VrShape){VR_PLANE, VEC3_ZERO, 0};
}

static inline VrShape vr_shape_scaled(VrShape shape, double factor)
{
    return (VrShape){shape.kind, vec3_scale(shape.half_extents, factor), shape.radius * factor};
}

/* With `depth` taken off every side. That must be less than its inner radius. */
static inline VrShape vr_shape_pared(VrShape shape, double depth)
{
    if (shape.kind == VR_BOX) {
        shape.half_extents = vec3_sub(shape.half_extents, (Vec3){depth, depth, depth});
    } else {
        shape.radius -= depth;
    }
    return shape;
}

/* The radius of the smallest sphere around a finite shape. */
static inline double vr_outer_radius(const VrShape *shape)
{
    return vec3_length(shape->half_extents) + shape->radius;
}

/* The radius of the largest sphere inside a finite shape. */
static inline double vr_inner_radius(const VrShape *shape)
{
    Vec3 half = shape->half_extents;
    return vr_min(half.x, vr_min(half.y, half.z)) + shape->radius;
}

/* A shape without its rounding, placed: the centre plus or minus each of three arms. */
typedef struct {
    Vec3 centre;
    Vec3 arms[3];
} VrCore;

static inline VrCore vr_core(const VrShape *shape, const Pose *pose)
{
    Axes axes = quat_axes(pose->rotation);
    Vec3 half = shape->half_extents;
    return (VrCore){pose->position,
                    {vec3_scale(axes.right, half.x), vec3_scale(axes.up, half.y),
                     vec3_scale(axes.forward, half.z)}};
}

/* How far the core extends from its centre along a direction. */
static inline double vr_core_reach(const VrCore *core, Vec3 direction)
{
    return fabs(vec3_dot(core->arms[0], direction)) + fabs(vec3_dot(core->arms[1], direction)) +
           fabs(vec3_dot(core->arms[2], direction));
}

static inline VrBounds vr_bounds_around(Vec3 centre, double radius)
{
    Vec3 reach = {radius, radius, radius};
    return (VrBounds){vec3_sub(centre, reach), vec3_add(centre, reach)};
}

static inline VrBounds vr_bounds_join(VrBounds a, VrBounds b)
{
    return (VrBounds){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}

static inline VrBounds vr_bounds_widen(VrBounds bounds, double margin)
{
    Vec3 reach = {margin, margin, margin};
    return (VrBounds){vec3_sub(bounds.low, reach), vec3_add(bounds.high, reach)};
}

static inline bool vr_bounds_overlap(const VrBounds *a, const VrBounds *b)
{
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.z <= b->high.z &&
           b->low.z <= a->high.z && a->low.y <= b->high.y && b->low.y <= a->high.y;
}

/* The square of the distance between two bounds; 0 if they overlap. */
static inline double vr_bounds_gap_squared(const VrBounds *a, const VrBounds *b)
{
    Vec3 gap = vec3_max(vec3_sub(a->low, b->high), vec3_sub(b->low, a->high));
    return vec3_length_squared(vec3_max(gap, VEC3_ZERO));
}

/* How far the core extends from its centre along each of the world's axes. */
Vec3 vr_core_extents(const VrShape *shape, const Pose *pose);

/* A plane's bounds are infinite, except upward. */
VrBounds vr_shape_bounds(const VrShape *shape, const Pose *pose);

/* The principal moments of inertia of one kilogram of a finite shape. */
Vec3 vr_shape_inertia(const VrShape *shape);
