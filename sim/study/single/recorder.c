#include "sim/study/single/recorder.h"

#include "sim/base/json_fields.h"
#include "sim/formats/replay/writer.h"
#include "sim/formats/track/edit.h"
#include "sim/study/single/witness.h"

struct Recorder {
    Packer *packer;
    ReplayWriter *writer;
    Witness *witness;
};

Recorder *recorder_new(Output *output, const ChosenTrack *chosen)
{
    const ReplaySubject subject = {chosen->scenario, chosen->track, chosen->path, chosen->player};
    Recorder *recorder = g_new(Recorder, 1);
    recorder->packer = packer_new(output);
    recorder->writer = replay_writer_new(recorder->packer, &subject);
    recorder->witness = witness_new(chosen->scenario, chosen->track);
    return recorder;
}

void recorder_free(Recorder *recorder)
{
    replay_writer_free(recorder->writer);
    witness_free(recorder->witness);
    packer_free(recorder->packer);
    g_free(recorder);
}

bool recorder_see_tick(void *context, VrRun *run)
{
    Recorder *recorder = context;
    replay_writer_add(recorder->writer, run);
    return witness_see_tick(recorder->witness, run);
}

void recorder_finish(Recorder *recorder, const RunResult *result)
{
    g_autoptr(cJSON) summary = witness_summary(recorder->witness, result, true);
    replay_writer_finish(recorder->writer, summary);
}

Replay *recorder_to_replay(Recorder *recorder, const RunResult *result, GError **error)
{
    recorder_finish(recorder, result);
    g_autoptr(GBytes) bytes = packer_take_bytes(recorder->packer);
    return replay_from_bytes(bytes, "the new run", error);
}

Replay *record_run(const ChosenTrack *chosen, RunResult **result, GError **error)
{
    VrModel model = chosen_model(chosen);
    g_autoptr(Recorder) recorder = recorder_new(NULL, chosen);
    *result = simulate(&model, &(Observer){recorder, recorder_see_tick}, 1);
    return recorder_to_replay(recorder, *result, error);
}

bool choose_replayed(ChosenTrack *chosen, const Replay *replay, GError **error)
{
    *chosen = chosen_track_new();
    chosen->scenario = replay_scenario(replay, chosen->warnings, error);
    chosen->track = track_copy(replay->track);
    chosen->path = g_strdup(json_text(replay->header, "trackName"));
    chosen->player = g_strdup(json_text(replay->header, "player"));
    return chosen->scenario != NULL;
}
