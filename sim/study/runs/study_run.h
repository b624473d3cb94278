/* What a study keeps of one run: about a kilobyte. */
#pragma once

#include "sim/study/runs/tally.h"

/* A scored attempt, for pairing with the same attempt under other values. */
typedef struct {
    double time, hit, miss_distance;
} Mark;

typedef struct {
    size_t point, trial;
    char *error;         /* NULL if it was played; otherwise nothing below is set */
    GPtrArray *warnings; /* of its track; NULL if there are none */
    uint64_t hash;
    uint64_t track_digest; /* of a recording, in a shard; else 0 */
    GBytes *tally;         /* packed */
    Mark *marks;           /* only in a sweep */
    size_t mark_count;
    char **attempts; /* lines of --attempts, from `attempt` on; NULL unless asked for */
    cJSON *sketch;   /* what a page draws of it; likewise */
} StudyRun;

/* Runs are counted, as results and shards share them. */
StudyRun *study_run_new(size_t point, size_t trial);
StudyRun *study_run_acquire(StudyRun *run);
void study_run_release(StudyRun *run);

/* An empty list that releases its runs. */
GPtrArray *study_run_list(void);

Tally study_run_tally(const StudyRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudyRun, study_run_release)
