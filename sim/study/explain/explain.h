/* Why one attempt hit or missed, and what would have changed that. */
#pragma once

#include "core/model/model.h"
#include "sim/base/json.h"

/* What `explain --json` prints; with `with_arcs`, each trial also has the points of its flight.
 * Fails if the run has no attempt of that number. */
cJSON *explain_attempt(const VrModel *model, int number, bool with_arcs, GError **error);

/* Leaves it as it would be without `with_arcs`. */
void explanation_drop_arcs(cJSON *json);
