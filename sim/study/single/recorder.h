/* Makes a replay of a run. */
#pragma once

#include "sim/base/output.h"
#include "sim/formats/replay/replay.h"
#include "sim/study/single/chosen_track.h"
#include "sim/study/single/simulate.h"

typedef struct Recorder Recorder;

/* With a NULL output it keeps the replay, for recorder_to_replay. It borrows both. */
Recorder *recorder_new(Output *output, const ChosenTrack *chosen);
void recorder_free(Recorder *recorder);

/* An Observer's function, with the recorder as its context. */
bool recorder_see_tick(void *context, VrRun *run);

/* A recording ends with one of these. */
void recorder_finish(Recorder *recorder, const RunResult *result);
Replay *recorder_to_replay(Recorder *recorder, const RunResult *result, GError **error);

/* Plays a run into a replay in memory. Sets `result`, even on failure. */
Replay *record_run(const ChosenTrack *chosen, RunResult **result, GError **error);

/* The scenario and track of a replay, as if read anew. Clear `chosen` even on failure. */
bool choose_replayed(ChosenTrack *chosen, const Replay *replay, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)
