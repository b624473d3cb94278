/* The windows of time and of a parameter that `explain` found, as sentences. */
#pragma once

#include "sim/base/json.h"

/* Each takes a part that applies, and the attempt as it was made. */
void say_timing_windows(GString *text, const cJSON *timing, const cJSON *attempt);
void say_value_windows(GString *text, const cJSON *range, const cJSON *attempt);
