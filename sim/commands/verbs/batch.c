#include "sim/commands/study.h"

static ExitStatus run(Command *command, GError **error)
{
    g_auto(ChosenRuns) chosen = {0};
    return choose_runs(&chosen, command, error) ? study_play(command, &chosen.plan, error)
                                                : STATUS_BAD_INPUT;
}

const Verb verb_batch = {
    .name = "batch",
    .place = 24,
    .usage = "SCENARIO [TRACK...]",
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .summary = "Play many tracks, with statistics by track, player and group",
    .description = "Plays each track, trial or synthetic player once. A TRACK may be a pattern or "
                   "a folder. A file that cannot be read is listed, and the rest still run. To "
                   "compare settings on the same runs, use vrsim sweep.",
    .options = OPTIONS(RUN_CHOICE_OPTIONS, STUDY_OUTPUT_OPTIONS, &option_shard),
    .examples = EXAMPLES({"scenarios/archery-range.json shots --group '(p[0-9]+)_'",
                          "Get a row for each participant"},
                         {"range.json --trials trials.csv --by player,block --attempts throws.csv",
                          "Get a row for each condition, and a file for pandas or R"}),
    .run = run,
};
