/* What counts as a run's outcome, which no tolerance excuses. It is read from a summary. */
#pragma once

#include "sim/base/json.h"

#include <stdint.h>

/* False for events such as impacts, which come and go with tumbling. */
bool is_outcome_event(const char *type);

/* Of two attempts; either may be NULL. */
bool outcomes_differ(const cJSON *a, const cJSON *b);

/* Of every attempt's outcome, the hits on each target and the counts of outcome events. */
uint64_t outcomes_digest(const cJSON *summary);
