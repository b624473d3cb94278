/* Makes a replay of a run. */
#pragma once

#include "sim/formats/replay/replay.h"
#include "sim/study/chosen_track.h"
#include "sim/study/simulate.h"

typedef struct Recorder Recorder;

/* It appends to `bytes`, which its user may empty at any time. With NULL it keeps them itself, for
 * recorder_to_replay. It borrows the scenario and the track. */
Recorder *recorder_new(GString *bytes, const Scenario *scenario, const ChosenTrack *chosen);
void recorder_free(Recorder *recorder);

/* An Observer's function, with the recorder as its context. */
bool recorder_see_tick(void *context, VrRun *run);

/* A recording ends with one of these. */
void recorder_finish(Recorder *recorder, const RunResult *result);
Replay *recorder_to_replay(Recorder *recorder, const RunResult *result, GError **error);

/* The track of a replay, as if it had been read anew. */
ChosenTrack replayed_track(const Replay *replay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)
