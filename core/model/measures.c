#include "core/model/measures.h"

#define MEASURE(enumerator, key, summary, unit, meaning) {key, summary, unit, meaning},
const VrMeasureInfo vr_measure_table[VR_MEASURE_COUNT] = {VR_MEASURES(MEASURE)};

double vr_tally_summary(const VrTally *tally, VrSummary summary)
{
    if (summary == VR_SUM) {
        return tally->sum;
    }
    if (tally->count == 0) {
        return NAN;
    }
    return summary == VR_MEAN ? tally->sum / tally->count : tally->peak;
}
