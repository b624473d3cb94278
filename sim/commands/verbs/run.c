#include "sim/commands/load.h"
#include "sim/commands/single_run.h"
#include "sim/commands/verbs.h"

static ExitStatus run(Command *command, GError **error)
{
    g_autoptr(Scenario) scenario = load_scenario(command, command->arguments[0], error);
    g_auto(ChosenTrack) chosen = {0};
    if (!scenario || !load_track(command, scenario, command->arguments[1], &chosen, error)) {
        return STATUS_BAD_INPUT;
    }
    const SingleRun single = {command, &chosen, 0, INFINITY};
    g_autoptr(RunResult) result = single_run_perform(&single, NULL);
    g_autoptr(cJSON) json = single_run_describe(&single, result, &command->report);
    return status_of(single_run_publish(&single, json, error));
}

const Verb verb_run = {
    .name = "run",
    .place = 10,
    .usage = "SCENARIO [TRACK]",
    .min_arguments = 1,
    .max_arguments = 2,
    .summary = "Play one track in a scenario, and see what hit",
    .description = "Plays one track in a scenario, and prints each throw or shot and the totals. "
                   "A TRACK replaces the scenario's own. An output FILE of - is standard output.",
    .options = OPTIONS(SCENARIO_OPTIONS, SINGLE_RUN_OPTIONS),
    .examples = EXAMPLES(
        {"scenarios/throwing-range.json", "See each throw and the hit rate"},
        {"scenarios/throwing-range.json --set throw.forceMultiplier=1.5", "Try a stronger throw"},
        {"scenarios/archery-range.json --json --attempts attempts.csv",
         "Get the figures for a script"}),
    .run = run,
};
