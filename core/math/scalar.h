/* Scalar functions that give the same bits on every machine. Only sqrt, fabs, floor, ceil, fmod
 * and round may come from libm: IEEE 754 fixes their results. */
#pragma once

#include <math.h>

#define VR_PI 3.14159265358979323846

typedef struct {
    double sin, cos;
} SinCos;

SinCos vr_sincos(double angle);
double vr_asin(double sine);
double vr_atan2(double y, double x);
double vr_exp(double exponent);
double vr_expm1(double exponent);
double vr_log(double value);
double vr_pow(double base, double exponent);

static inline double vr_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double vr_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double vr_clamp(double value, double low, double high)
{
    return vr_min(vr_max(value, low), high);
}

static inline double vr_lerp(double from, double to, double fraction)
{
    return from + (to - from) * fraction;
}

/* How far `value` is from `start` to `end`, within 0 to 1. A ramp of no length is a step. */
static inline double vr_ramp(double value, double start, double end)
{
    if (value >= end) {
        return 1;
    }
    return value <= start ? 0 : (value - start) / (end - start);
}

/* From 0 to 1 with no speed or acceleration at either end; also the minimum-jerk profile. */
static inline double vr_smootherstep(double fraction)
{
    return fraction * fraction * fraction * (fraction * (6 * fraction - 15) + 10);
}

static inline double vr_radians(double degrees)
{
    return degrees * (VR_PI / 180);
}

static inline double vr_degrees(double radians)
{
    return radians * (180 / VR_PI);
}
