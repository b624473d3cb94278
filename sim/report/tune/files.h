/* The --json, --csv and --save of tune. */
#pragma once

#include "sim/study/tune/tuning.h"

cJSON *tuning_json(const Tuning *tuning);

/* The chosen values, as --params reads them. */
cJSON *tuning_params_json(const Tuning *tuning);

/* A row for each point that was tried. */
void tuning_write_csv(GString *csv, const Tuning *tuning);
