/* How the attempts of two summaries differ. */
#pragma once

#include "sim/base/json.h"

/* A list with an entry for each pair that differs by more than the tolerance, which is NAN for an
 * exact comparison, and for each attempt that only one of the runs has. */
cJSON *compare_attempts(const cJSON *a, const cJSON *b, double tolerance);
