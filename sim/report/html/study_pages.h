/* What --html writes for the verbs that make many runs. */
#pragma once

#include "sim/base/output.h"
#include "sim/report/study/rows.h"
#include "sim/study/tune/tuning.h"

/* Of a sweep or a batch. `plan` is NULL if the runs were merged; the page then has no arcs. */
void page_of_study(Output *output, const char *title, const Titles *titles, const Results *results,
                   const Plan *plan);

/* `results` is what --json prints. The trials are played again on a grid through the choice. */
void page_of_tuning(Output *output, const char *title, const Tuning *tuning, const cJSON *results);
