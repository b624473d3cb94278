/* Why one attempt hit or missed, and what would have changed that. */
#pragma once

#include "sim/base/json.h"
#include "sim/study/single/chosen_track.h"

typedef struct {
    int attempt;
    int threads;
    bool with_arcs; /* each trial also gets the points of its flight */
} ExplainPlan;

/* What `explain --json` prints. Fails if the run has no such attempt. */
cJSON *explain_attempt(const ChosenTrack *chosen, const ExplainPlan *plan, GError **error);

/* Leaves it as it would be without `with_arcs`. */
void explanation_drop_arcs(cJSON *json);
