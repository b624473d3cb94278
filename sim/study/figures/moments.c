#include "sim/study/figures/moments.h"

#include <math.h>

void moments_add(Moments *moments, double value)
{
    if (isfinite(value)) {
        moments_merge(moments, &(Moments){.count = 1, .mean = value});
    }
}

/* Chan, Golub and LeVeque's update, which loses no digits to a large mean. */
void moments_merge(Moments *moments, const Moments *other)
{
    if (other->count == 0) {
        return;
    }
    double share = other->count / (moments->count + other->count);
    double shift = other->mean - moments->mean;
    moments->squares += other->squares + shift * shift * moments->count * share;
    moments->mean += shift * share;
    moments->count += other->count;
}

double moments_mean(const Moments *moments)
{
    return moments->count > 0 ? moments->mean : NAN;
}

double moments_deviation(const Moments *moments)
{
    return moments->count > 1 ? sqrt(moments->squares / (moments->count - 1)) : NAN;
}
