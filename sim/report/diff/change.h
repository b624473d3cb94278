/* A value before and after, as "1.25 → 1.1". Each text is to g_free. */
#pragma once

#include "sim/base/json.h"

/* Of the members "a" and "b", with every digit. */
char *change_text(const cJSON *difference);

/* With only as many digits as tell the two apart. */
char *brief_change_text(const cJSON *a, const cJSON *b);
