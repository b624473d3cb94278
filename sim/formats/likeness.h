/* What `like` takes from recordings. */
#pragma once

#include "sim/formats/scenario/scenario.h"

typedef struct {
    const VrParamInfo *info;
    double value;
} Trait;

/* Read-only and counted, so that the players of a group share it. */
typedef struct Likeness {
    GPtrArray *files; /* NULL-terminated */
    Trait *traits;
    size_t count;
} Likeness;

/* Measures the group's recordings in `scenario`. `format` and `warnings` may be NULL. */
Likeness *likeness_fit(const Scenario *scenario, const PlayerGroup *group,
                       const TrackFormat *format, GPtrArray *warnings, GError **error);

Likeness *likeness_acquire(Likeness *likeness);
void likeness_release(Likeness *likeness);
