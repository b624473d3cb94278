/* Playing one run of a study. */
#pragma once

#include "sim/study/runs/study_run.h"
#include "sim/study/runs/track_store.h"

typedef struct {
    const Plan *plan;
    TrackStore *store;

    /* What is kept beyond the tally. */
    bool with_shifts; /* inferred releases are played a sample earlier and later too */
    bool with_marks, with_attempts, with_digest;
    cJSON *(*sketch)(const VrModel *model, const RunResult *result); /* may be NULL */
} Playing;

/* A run that fails has its error. NULL if Ctrl-C cut it short. Thread-safe. */
StudyRun *play_run(const Playing *playing, const Grid *grid, size_t point, size_t trial);
