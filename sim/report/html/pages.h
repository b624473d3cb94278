/* What --html writes, for each verb. `results` is the verb's --json document. */
#pragma once

#include "sim/base/output.h"
#include "sim/formats/replay/replay.h"
#include "sim/study/check/check.h"
#include "sim/study/single/chosen_track.h"

/* Of a run or a replay. It opens at the time `from`. */
bool page_of_run(Output *output, const char *title, const ChosenTrack *chosen, double from,
                 const cJSON *results, GError **error);

/* `results` has its arcs. */
bool page_of_explanation(Output *output, const char *title, const ChosenTrack *chosen,
                         const cJSON *results, GError **error);

bool page_of_diff(Output *output, const Replay *a, const Replay *b, const cJSON *results,
                  GError **error);

/* `checks` is a list of Check. Those that failed are run again, by the same plan. */
void page_of_checks(Output *output, const GPtrArray *checks, const CheckPlan *plan,
                    const cJSON *results);
