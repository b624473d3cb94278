#include "sim/commands/objective.h"
#include "sim/commands/study.h"
#include "sim/study/results/pool_json.h"

static const Option option_vary = {
    .name = "vary",
    .kind = OPTION_TEXT,
    .value_name = "KEY=VALUES",
    .meaning = "Try a,b,c or from:to:step for a key of --set; repeatable",
};

static bool read_metric(const Command *command, Design *design, GError **error)
{
    const char *metric = NULL;
    if (!read_objective(command, &metric, &design->lowest_is_best, error)) {
        return false;
    }
    if (metric) {
        g_free(design->metric);
        design->metric = g_strdup(metric);
    }
    return pool_check_metric(design->metric, error);
}

static ExitStatus run(Command *command, GError **error)
{
    if (!command_has(command, &option_vary)) {
        return status_of(
            fail(error, "sweep needs --vary, as in --vary throw.forceMultiplier=1:2:0.1"));
    }
    g_auto(ChosenRuns) chosen = {0};
    Plan *plan = &chosen.plan;
    bool is_planned = choose_runs(&chosen, command, error) &&
                      grid_parse(&plan->design.grid, command_values(command, &option_vary),
                                 plan->trials.at[0].scenario, error) &&
                      read_metric(command, &plan->design, error);
    return is_planned ? study_play(command, plan, error) : STATUS_BAD_INPUT;
}

const Verb verb_sweep = {
    .name = "sweep",
    .place = 20,
    .usage = "SCENARIO [TRACK...] --vary KEY=VALUES...",
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .summary = "Try every combination of some values, and compare them",
    .description = "Plays every track or synthetic player at every combination of the values, and "
                   "marks the one with the highest hit rate. Each row has its paired difference "
                   "from the first. A TRACK may be a pattern or a folder.",
    .options = OPTIONS(&option_vary, &option_maximize, &option_minimize, RUN_CHOICE_OPTIONS,
                       STUDY_OUTPUT_OPTIONS, &option_shard),
    .examples = EXAMPLES({"scenarios/throwing-range.json --vary throw.forceMultiplier=1:1.5:0.05",
                          "See how the hit rate follows the multiplier"},
                         {"scenarios/archery-range.json --vary bow.aim=hands,bowHand,head",
                          "Compare three rules on the same shots"}),
    .run = run,
};
