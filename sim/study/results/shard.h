/* What the --json of a shard holds beyond its own rows: the design, and each run as it was kept.
 * Merging gives the runs back in order, so that results are made of them as if played here. */
#pragma once

#include "sim/study/runs/plan.h"
#include "sim/study/runs/study_run.h"

/* So that a shard's file stays within what the JSON reader takes. */
enum { SHARD_MAX_RUNS = 100000, SHARD_MAX_ROWS = 20000, SHARD_MAX_COUNT = 100000 };

/* From "I/N". Fails if the shard would be too large. */
bool shard_parse(Shard *shard, const char *text, const Design *design, GError **error);

/* The member "shard". */
cJSON *shard_json(const Plan *plan, Shard shard);

/* An element of the member "runs". A trial's first run in a shard must have its cells. */
cJSON *shard_run_json(const Design *design, const StudyRun *run, bool with_cells);

/* Reads the NULL-terminated `paths`, which must be all shards of one study. Fills a new design,
 * and returns every run in order. */
GPtrArray *shards_merge(const char *const *paths, Design *design, GError **error);
