/* The one way in which sweep, tune and batch choose their runs. */
#pragma once

#include "sim/commands/load.h"
#include "sim/study/runs/plan.h"

extern const Option option_group, option_trials, option_column, option_by;

#define RUN_CHOICE_OPTIONS \
    SCENARIO_OPTIONS, &option_group, &option_trials, &option_column, &option_by, &option_jobs

/* A plan, and what it borrows. */
typedef struct {
    Plan plan;
    GHashTable *scenarios; /* by path */
    TrackFormat *format;
} ChosenRuns;

/* From the arguments SCENARIO [TRACK...] and the options. The grid is left empty. Clear `chosen`
 * even on failure. */
bool choose_runs(ChosenRuns *chosen, const Command *command, GError **error);
void chosen_runs_clear(ChosenRuns *chosen);

/* Call it once the grid has its axes. */
bool check_study(const Plan *plan, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChosenRuns, chosen_runs_clear)
