/* Gathers the runs of a sweep or a batch, played here or merged, and writes its outputs. */
#pragma once

#include "sim/commands/choose_runs.h"
#include "sim/commands/verbs.h"

extern const Option option_group_csv, option_shard;

#define STUDY_OUTPUT_OPTIONS \
    &option_json, &option_csv, &option_html, &option_group_csv, &option_attempts

ExitStatus study_play(Command *command, const Plan *plan, GError **error);

/* `runs` is every run of the design, in order. */
ExitStatus study_gather(Command *command, const Design *design, const GPtrArray *runs,
                        GError **error);
