/* One run, for a designer to take in at a glance. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/study/figures/statistics.h"

/* A line for each; a long list loses its middle. */
void report_attempts(Terminal *terminal, const VrModel *model, const VrAttempt *attempts,
                     size_t count);

/* The totals, and what a reader should know before trusting them. */
void report_totals(Terminal *terminal, const VrModel *model, const RunResult *result);

/* One line on the same run made a little differently. */
void report_variant(Terminal *terminal, const char *title, const VrModel *model,
                    const RunResult *result);
