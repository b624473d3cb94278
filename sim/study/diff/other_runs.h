/* A golden holds its scenario's first track or player in full, and a few lines for each other. */
#pragma once

#include "sim/base/json.h"

/* Adds to `summary` what it keeps of `other`, the summary of a further run. */
void other_runs_add(cJSON *summary, const char *name, const cJSON *other);

/* Each takes a `difference` with two such entries as "a" and "b"; one of them may be null. */
bool other_run_has_new_track(const cJSON *difference);
bool other_run_has_new_hash(const cJSON *difference);
bool other_run_has_new_outcomes(const cJSON *difference);
