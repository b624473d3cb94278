/* How two runs differ, from their summaries. A comparison is the JSON that `diff --json` prints;
 * docs/replays.md lists its members. `a` is the earlier run, such as the golden. */
#pragma once

#include "sim/base/json.h"

/* The tolerance of an exact comparison. */
#define EXACTLY NAN

/* Gives `same` by the attempts and the outcomes alone. */
cJSON *compare_summaries(const cJSON *a, const cJSON *b, double tolerance);

/* Unless there is a tolerance, hashes and all counts must be the same too. */
cJSON *compare_with_golden(const cJSON *golden, const cJSON *summary, double tolerance);

/* Sets `same` to false. */
void comparison_fail(cJSON *comparison);

/* Adds copies as "a" and "b", with null for NULL. */
void add_both(cJSON *difference, const cJSON *a, const cJSON *b);
