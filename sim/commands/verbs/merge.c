#include "sim/commands/study.h"
#include "sim/study/results/shard.h"

static bool check_attempts(const Command *command, const GPtrArray *runs, GError **error)
{
    for (guint index = 0; command_has(command, &option_attempts) && index < runs->len; index++) {
        const StudyRun *played = runs->pdata[index];
        if (!played->error && !played->attempts) {
            return fail(error, "--attempts: a shard has its attempts only if it was itself run "
                               "with --attempts");
        }
    }
    return true;
}

static ExitStatus run(Command *command, GError **error)
{
    g_auto(Design) design = design_new();
    g_autoptr(GPtrArray) runs =
        shards_merge((const char *const *)command->arguments, &design, error);
    return runs && check_attempts(command, runs, error)
               ? study_gather(command, &design, runs, error)
               : STATUS_BAD_INPUT;
}

const Verb verb_merge = {
    .name = "merge",
    .place = 26,
    .usage = "SHARD...",
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .summary = "Join the shards of a sweep or a batch",
    .description = "Joins the --json outputs of a sweep or a batch that was run with --shard, in "
                   "any order, and gives byte for byte what it would have given in one piece. It "
                   "refuses a shard that is missing, repeated, partial or of another study.",
    .options = OPTIONS(STUDY_OUTPUT_OPTIONS),
    .examples = EXAMPLES({"shard-*.json --csv study.csv", "Get the table and its CSV"}),
    .run = run,
};
