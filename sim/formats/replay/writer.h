/* Writing a replay as the run goes. */
#pragma once

#include "core/model/events.h"
#include "core/model/frame.h"
#include "sim/formats/scenario/scenario.h"

typedef struct ReplayWriter ReplayWriter;

/* The names may be NULL. */
typedef struct {
    const Scenario *scenario;
    const VrTrack *track;
    const char *track_name, *player;
} ReplaySubject;

/* It appends to `bytes`, which its user may empty at any time. */
ReplayWriter *replay_writer_new(GString *bytes, const ReplaySubject *subject);
void replay_writer_free(ReplayWriter *writer);

/* Call it for every tick from 0. */
void replay_writer_add(ReplayWriter *writer, const VrFrame *frame, const VrEvents *events);

/* The summary must hold every parameter. */
void replay_writer_finish(ReplayWriter *writer, const cJSON *summary);
