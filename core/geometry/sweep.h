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

/* Holds the shape throughout, with VR_TOUCH_DISTANCE to spare. */
VrBounds vr_sweep_bounds(const VrSweep *sweep);

/* The first touch, at fraction 0 if they start out touching. Only `second` may be a plane. */
bool vr_time_of_impact(const VrSweep *first, const VrSweep *second, VrMeeting *meeting);

/* Where they are nearest, for sweeps short enough to have one such place. Shapes that are still
 * approaching at the end are taken to be nearest there. */
VrMeeting vr_closest_approach(const VrSweep *first, const VrSweep *second);

/* Where the line from `start` to `end` first meets a still shape. */
bool vr_cast_ray(Vec3 start, Vec3 end, const VrShape *shape, const Pose *pose, VrMeeting *meeting);
