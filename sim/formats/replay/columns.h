/* A track as named columns of numbers, which is how it is stored and digested. */
#pragma once

#include "core/model/track.h"

#include <glib.h>

typedef struct {
    char name[32];
    double limit; /* on the size of its values */
    char *first;  /* a double, or with a `flag` a byte of flags */
    size_t stride;
    unsigned flag;
} Column;

/* An array of Column, which point into the track. */
GArray *track_columns(const VrTrack *track);

double column_get(const Column *column, size_t sample);
void column_set(const Column *column, size_t sample, double value);

/* Such a column is left out, so that one added in a later version changes no digest. */
bool column_is_zero(const Column *column, size_t sample_count);

/* Of all that can affect a run. */
uint64_t track_digest(const VrTrack *track);
