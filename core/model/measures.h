/* Figures that the mechanics gather as they run. They never affect the run or its hash. */
#pragma once

#include "core/model/kinds.h"
#include "core/model/tables.h"

#define VR_MEASURE_ENUMERATOR(enumerator, ...) enumerator,
typedef enum { VR_MEASURES(VR_MEASURE_ENUMERATOR) VR_MEASURE_COUNT } VrMeasure;

typedef enum { VR_SUM, VR_MEAN, VR_PEAK } VrSummary;

typedef struct {
    const char *key;
    VrSummary summary;
    const char *unit;
    const char *meaning;
} VrMeasureInfo;

extern const VrMeasureInfo vr_measure_table[VR_MEASURE_COUNT];

/* Of values that are never negative. */
typedef struct {
    double count, sum, peak;
} VrTally;

static inline void vr_tally_add(VrTally *tally, double value)
{
    *tally = (VrTally){tally->count + 1, tally->sum + value, vr_max(tally->peak, value)};
}

static inline void vr_tally_merge(VrTally *tally, const VrTally *other)
{
    *tally = (VrTally){tally->count + other->count, tally->sum + other->sum,
                       vr_max(tally->peak, other->peak)};
}

/* NAN for the mean or the peak of nothing. */
double vr_tally_summary(const VrTally *tally, VrSummary summary);

/* What one arm did, in room units. */
typedef struct {
    double path_length;
    double time_raised;
    double effort; /* the torque at the shoulder over time, in N m s */
} VrArmUse;

/* Stands for no weapon among the kinds. */
enum { VR_BARE_HAND = VR_KIND_COUNT };

typedef struct {
    VrTally measures[VR_MEASURE_COUNT];
    VrArmUse arms[VR_KIND_COUNT + 1][VR_HAND_COUNT]; /* by weapon */
} VrTotals;
