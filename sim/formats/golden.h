/* Golden files: a run's summary, with a version, as indented JSON beside its scenario. */
#pragma once

#include "sim/base/json.h"

#define GOLDEN_SUFFIX ".golden.json"

/* "range.json" has the golden "range.golden.json". Both are to g_free. */
char *golden_path_of(const char *scenario_path);
char *golden_scenario_path(const char *golden_path);

/* Each returns the summary. */
cJSON *golden_load(const char *path, GError **error);
cJSON *golden_parse(const char *text, size_t length, const char *path, GError **error);

/* For the main thread only. */
bool golden_save(const char *path, const cJSON *summary, GError **error);
