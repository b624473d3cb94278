/* Playing a tuning's trials at values of the knobs, on all threads. */
#pragma once

#include "sim/base/progress.h"
#include "sim/study/runs/play.h"
#include "sim/study/tune/knob.h"

typedef struct {
    size_t trial;
    const Values *values;
} Cue;

typedef struct {
    Playing playing;
    const Knobs *knobs;
    int threads;
    Progress progress; /* counts the runs */
    VR_LIST(Cue) cues;
} Stage;

/* Asks for a run. NULL values leave the scenario as it is. */
void stage_cue(Stage *stage, size_t trial, const Values *values);

/* A StudyRun for each cue since the last call, in order; NULL after Ctrl-C. */
GPtrArray *stage_play(Stage *stage);
void stage_clear(Stage *stage);
