#include "sim/formats/track/median.h"

#include <stdlib.h>

enum { MAX_JUDGED_STEPS = 128 };

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_numbers);
    return count ? values[count / 2] : NAN;
}

double track_typical_step(const VrTrack *track)
{
    double steps[MAX_JUDGED_STEPS];
    size_t stride = track->count / MAX_JUDGED_STEPS + 1;
    size_t count = 0;
    for (size_t sample = 1; sample < track->count; sample++) {
        if (track->times[sample] > track->times[sample - 1]) {
            steps[count++] = track->times[sample] - track->times[sample - 1];
            sample += stride - 1;
        }
    }
    return count ? median(steps, count) : 0;
}
