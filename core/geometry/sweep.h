/* Shapes in motion: when two first touch, and how near they come. */
#pragma once

#include "core/geometry/distance.h"

/* Shapes this near, in metres, touch. */
#define VR_TOUCH_DISTANCE 1e-7

/* A frame that goes from one pose to another at a steady speed and spin, carrying a shape. */
typedef struct {
    VrShape shape;
    Pose from, to;
    Vec3 offset; /* the shape's centre in the frame: a blade turns about its hilt */
    Vec3 bulge;  /* how far the path's middle is off the straight line: a parabola */
} VrSweep;

typedef struct {
    double fraction; /* of the sweeps, 0 to 1 */
    VrSeparation separation;
} VrMeeting;

/* The frame's pose, without `offset`. */
Pose vr_sweep_pose(const VrSweep *sweep, double fraction);

/* The stretch between two of its fractions. */
VrSweep vr_sweep_part(const VrSweep *sweep, double from, double to);

/* Holds a finite shape throughout, with VR_TOUCH_DISTANCE to spare. */
VrBounds vr_sweep_bounds(const VrSweep *sweep);

/* How far a turning point leaves its chord at most, as a share of its arm: 1 - cos(angle / 2). */
static inline double vr_turn_sag(Quat from, Quat to)
{
    return fabs(1 - fabs(quat_dot(from, to)));
}

/* vr_sweep_bounds for a shape without offset. It is inline, as every moving body needs it in every
 * tick. */
static inline VrBounds vr_step_bounds(const VrShape *shape, const Pose *from, const Pose *to,
                                      Vec3 bulge)
{
    double rounding = shape->radius + VR_TOUCH_DISTANCE;
    Vec3 reach = vec3_add(vec3_abs(bulge), (Vec3){rounding, rounding, rounding});
    if (shape->kind != VR_SPHERE) {
        double sag = vec3_length(shape->half_extents) * vr_turn_sag(from->rotation, to->rotation);
        Vec3 core = vec3_max(vr_core_extents(shape, from), vr_core_extents(shape, to));
        reach = vec3_add(reach, vec3_add(core, (Vec3){sag, sag, sag}));
    }
    return (VrBounds){vec3_sub(vec3_min(from->position, to->position), reach),
                      vec3_add(vec3_max(from->position, to->position), reach)};
}

/* The first touch, at fraction 0 if they start out touching. Only `second` may be a plane. */
bool vr_time_of_impact(const VrSweep *first, const VrSweep *second, VrMeeting *meeting);

/* Where they are nearest, for sweeps short enough to have one such place. Shapes that are still
 * approaching at the end are taken to be nearest there. */
VrMeeting vr_closest_approach(const VrSweep *first, const VrSweep *second);

/* Where the line from `start` to `end` first meets a still shape. */
bool vr_cast_ray(Vec3 start, Vec3 end, const VrShape *shape, const Pose *pose, VrMeeting *meeting);
