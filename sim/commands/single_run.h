/* One run and all that can be written of it, for the verbs that make just one. */
#pragma once

#include "sim/commands/command.h"
#include "sim/study/single/chosen_track.h"
#include "sim/study/single/simulate.h"

extern const Option option_events, option_frames, option_record, option_idle_jobs;

#define SINGLE_RUN_OPTIONS \
    &option_json, &option_csv, &option_html, &option_attempts, &option_events, &option_frames, \
        &option_record, &option_idle_jobs

typedef struct {
    const Command *command;
    const ChosenTrack *chosen;
    double from, to; /* the times of the frames, events and attempts that are listed */
} SingleRun;

/* Writes the output files. `observer` may be NULL. The run is cut short if they cannot be
 * written, which the command reports when it ends. */
RunResult *single_run_perform(const SingleRun *single, const Observer *observer);

/* Adds the run to a report, and returns it as JSON. */
cJSON *single_run_describe(const SingleRun *single, const RunResult *result, Terminal *report);

/* Prints `json` for --json, and writes the page for --html. */
bool single_run_publish(const SingleRun *single, const cJSON *json, GError **error);
