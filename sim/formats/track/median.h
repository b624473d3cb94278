/* Typical values, which a few wild samples do not move. */
#pragma once

#include "core/model/track.h"

/* Sorts the values. NaN if there is none. */
double median(double *values, size_t count);

/* The median of the steps that take any time; 0 if there is none. */
double track_typical_step(const VrTrack *track);
