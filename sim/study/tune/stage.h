/* Playing a tuning's trials at values of the knobs, on all threads. */
#pragma once

#include "sim/base/progress.h"
#include "sim/study/runs/play.h"
#include "sim/study/tune/knob.h"

typedef struct {
    Playing playing;
    const Knobs *knobs;
    int threads;
    Progress progress; /* counts the runs */
} Stage;

typedef struct {
    size_t trial;
    const Values *values; /* NULL leaves the scenario as it is */
} Cue;

/* A StudyRun for each cue, in order; NULL after Ctrl-C. */
GPtrArray *stage_play(Stage *stage, const Cue *cues, size_t count);
