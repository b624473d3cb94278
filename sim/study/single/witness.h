/* Watches a run, and makes the summary that goldens and replays keep of it. */
#pragma once

#include "sim/formats/scenario/scenario.h"
#include "sim/study/single/simulate.h"

typedef struct Witness Witness;

/* It borrows both. */
Witness *witness_new(const Scenario *scenario, const VrTrack *track);
void witness_free(Witness *witness);

/* An Observer's function, with the witness as its context. */
bool witness_see_tick(void *context, VrRun *run);

/* With every parameter, or only with those that are not at their default. */
cJSON *witness_summary(const Witness *witness, const RunResult *result, bool with_defaults);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Witness, witness_free)
