#include "sim/commands/objective.h"

const Option option_maximize = {
    .name = "maximize",
    .kind = OPTION_TEXT,
    .value_name = "METRIC",
    .meaning = "The best values are those with the most of this number of run --json",
};

const Option option_minimize = {
    .name = "minimize",
    .kind = OPTION_TEXT,
    .value_name = "METRIC",
    .meaning = "The best values are those with the least of it",
};

bool read_objective(const Command *command, const char **metric, bool *lowest_is_best,
                    GError **error)
{
    *lowest_is_best = command_has(command, &option_minimize);
    *metric = command_text(command, *lowest_is_best ? &option_minimize : &option_maximize);
    guint given = g_strv_length((char **)command_values(command, &option_maximize)) +
                  g_strv_length((char **)command_values(command, &option_minimize));
    return given <= 1 || fail(error, "give only one --maximize or --minimize");
}
