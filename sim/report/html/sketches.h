/* What a study's page draws of single runs, beyond their figures. */
#pragma once

#include "sim/study/runs/play.h"

/* A Playing's `sketch`: the `landings` of the attempts, and the look of their `target` if they all
 * had one of the same shape. */
cJSON *sketch_landings(const VrModel *model, const RunResult *result);

/* Plays a trial again with the `params` of some of the rows, `best` among them, for the arcs of its
 * first attempts. NULL if it cannot be played. */
cJSON *flights_json(const Plan *plan, size_t trial, const cJSON *rows, const cJSON *best);
