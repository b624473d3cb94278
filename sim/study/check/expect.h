/* A scenario's `expect`: bounds on the figures of all its runs together. */
#pragma once

#include "core/model/events.h"
#include "sim/study/check/check.h"
#include "sim/study/figures/statistics.h"

typedef struct {
    size_t runs;
    double ticks;
    double events[VR_EVENT_TYPE_COUNT];
    Statistics statistics;
} Totals;

void totals_add(Totals *totals, const RunResult *result);

/* Fails if a bound is on a metric that no run could have. */
bool expect_check_names(const Scenario *scenario, GError **error);

/* Fails the check for each bound that is broken. */
void expect_enforce(Check *check, const Scenario *scenario, const Totals *totals);
