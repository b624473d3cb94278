/* Writing a replay as the run goes. */
#pragma once

#include "core/vrsim.h"
#include "sim/formats/replay/container.h"
#include "sim/formats/scenario/scenario.h"

typedef struct ReplayWriter ReplayWriter;

/* The names may be NULL. */
typedef struct {
    const Scenario *scenario;
    const VrTrack *track;
    const char *track_name, *player;
} ReplaySubject;

/* It writes to the packer, which it borrows. */
ReplayWriter *replay_writer_new(Packer *packer, const ReplaySubject *subject);
void replay_writer_free(ReplayWriter *writer);

/* Call it for every tick from 0. */
void replay_writer_add(ReplayWriter *writer, VrRun *run);

/* The summary must hold every parameter. */
void replay_writer_finish(ReplayWriter *writer, const cJSON *summary);
