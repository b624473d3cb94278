/* Checking one file: a scenario against its golden and its `expect`, or a replay against itself. */
#pragma once

#include "sim/study/check/findings.h"

typedef struct {
    bool update;
    double tolerance;          /* NAN: exact */
    const TrackFormat *format; /* replaces the scenarios' own; may be NULL */

    /* Lays the user's settings over a scenario, on any thread. */
    bool (*adjust)(const void *context, Scenario *scenario, GError **error);
    const void *context;
} CheckPlan;

/* NULL for JSON that is no scenario and has no golden. Writes nothing. Thread-safe. */
Check *check_file(const char *path, const CheckPlan *plan);
