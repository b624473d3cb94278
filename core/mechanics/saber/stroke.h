/* Where a stroke puts the blade. It is placed by one rig, so the rig's motion is never a swing. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/model/limits.h"
#include "core/model/run.h"

typedef struct {
    Vec3 base, tip;
} VrEdge;

/* The blade from the stroke's sample to the next one, which may begin and end outside the tick. */
typedef struct {
    VrSweep sweep;
    VrBounds bounds;
    double start, duration;
} VrSwing;

VrSwing vr_swing(const VrRun *run, const VrStroke *stroke);

/* Its stretch between two times. */
VrSweep vr_swing_part(const VrSwing *swing, double from, double to);

VrEdge vr_swing_edge(const VrSwing *swing, double time);

/* Along the straight line between the two samples. */
Vec3 vr_tip_velocity(const VrSwing *swing);

/* Of the blade's point at `point`, at that time. */
Vec3 vr_swing_velocity(const VrSwing *swing, double time, Vec3 point);

/* The stroke's blade, had the hand been where it was at an earlier sample. */
VrEdge vr_earlier_edge(const VrRun *run, const VrStroke *stroke, size_t sample);

static inline double vr_tick_fraction(const VrRun *run, double time)
{
    return vr_ramp(time, vr_tick_start(run), vr_tick_end(run));
}

/* Whether a contact that was last seen at `end`, or never if that is 0, goes on at `time`. */
static inline bool vr_lasts_until(double end, double time)
{
    return end > 0 && end + VR_TIME_SLACK >= time;
}
