/* One step of conservative advancement: how long two moving shapes are sure to stay apart.
 * Time is in fractions of a sweep, and no forecast holds for longer than 1. */
#pragma once

#include "core/geometry/distance.h"

/* A moving shape at one moment. */
typedef struct {
    const VrShape *shape;
    Pose pose;
    Vec3 lever;        /* from the pivot to the shape's centre */
    Velocity velocity; /* of the pivot; the spin is steady */
    Vec3 curve;        /* half the pivot's acceleration */
} VrMover;

/* How far an arm of a core reaches across the gap, with its sign, and how fast that changes. */
typedef struct {
    double reach, rate;
} VrArmForecast;

/* After a time t the gap has grown by at least rate * t + bend * t^2, less what the arms gained. */
typedef struct {
    double rate, bend;
    VrArmForecast arms[6];
    int arm_count;
} VrGapForecast;

VrGapForecast vr_forecast_gap(const VrMover *first, const VrMover *second, Vec3 normal);

/* The time, up to `limit`, before which the gap cannot have shrunk by `room`, which is positive. */
double vr_safe_time(const VrGapForecast *forecast, double room, double limit);
