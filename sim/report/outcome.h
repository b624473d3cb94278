/* How an attempt ended, in a designer's words. Attempts are as attempt_json makes them. */
#pragma once

#include "sim/base/json.h"

/* Such as "hit raider" or "missed by 0.21 m: 1.40 m short, 0.35 m left". To g_free. */
char *outcome_text(const cJSON *attempt);

/* With digits to suit its size, such as "12.3 m", "0.40 m" or "4.1 mm". To g_free. */
char *length_text(double metres);

/* "1 attempt", "2 attempts". To g_free. */
char *count_text(double count, const char *noun);
