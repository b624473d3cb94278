/* A pool's figures by name. They are those of `run --json`, and what only a study can give. */
#pragma once

#include "sim/study/results/pool.h"

void pool_add_json(cJSON *object, const Pool *pool);

/* NAN if the pool has no value for it. */
double pool_metric(const Pool *pool, const char *metric);

/* An object with every name that a pool can have. */
cJSON *pool_names_json(void);

/* Fails, with a suggestion, unless it names a number that a pool can have. */
bool pool_check_metric(const char *metric, GError **error);
