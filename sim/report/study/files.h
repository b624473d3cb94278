/* The --json, --csv and --attempts of sweep, batch and merge. */
#pragma once

#include "sim/base/output.h"
#include "sim/report/study/rows.h"

void write_study_json(Output *output, const Titles *titles, const Results *results);

/* `header` is what shard_json gave; `runs` is all of the shard's. */
void write_shard_json(Output *output, const Titles *titles, const Results *results,
                      const cJSON *header, const GPtrArray *runs);

void write_rows_csv(Output *output, const Rows *rows);

void write_attempts_header(Output *output, const Titles *titles);
void write_attempts_of_run(Output *output, const Design *design, const StudyRun *run);
