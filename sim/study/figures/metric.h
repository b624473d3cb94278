/* A metric is any number of `run --json`, by its name or its dotted path: "byWeapon.axe.hits". */
#pragma once

#include "sim/base/json.h"

/* Sets `value`, to NAN if the metric is null. A weapon that was not used has only such metrics, and
 * a type of event that did not occur counts 0. Fails for a name that no run could have. */
bool metric_find(const cJSON *results, const char *name, double *value, GError **error);
