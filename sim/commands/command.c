#include "sim/commands/command.h"

#include "sim/commands/given_option.h"
#include "sim/commands/spare.h"

#include <string.h>

static bool open_output(Command *command, GivenOption *given, GError **error)
{
    bool is_json = given->option == &option_json && given->flag;
    if (!is_json && !(given->option->kind == OPTION_OUTPUT && given->values)) {
        return true;
    }
    if (!is_json && !spare_originals(given->option->name, given->values[0], error)) {
        return false;
    }
    g_autofree char *purpose = g_strconcat("--", given->option->name, NULL);
    given->output =
        outputs_open(command->outputs, is_json ? "-" : given->values[0], purpose, error);
    return given->output != NULL;
}

bool command_open_outputs(Command *command, GError **error)
{
    for (GivenOption *given = command->given; given->option; given++) {
        if (!open_output(command, given, error)) {
            return false;
        }
    }
    for (const GivenOption *given = command->given; given->option; given++) {
        if (given->option->kind == OPTION_INPUT &&
            !outputs_protect_all(command->outputs, command_values(command, given->option), error)) {
            return false;
        }
    }
    return outputs_protect_all(command->outputs, (const char *const *)command->arguments, error);
}

bool command_commit_outputs(Command *command, GError **error)
{
    if (!outputs_use_stdout(command->outputs)) {
        Output *output = outputs_open(command->outputs, "-", "the report", error);
        if (!output) {
            return false;
        }
        g_string_append(output_text(output), command->report.text->str);
    }
    return outputs_commit(command->outputs, error);
}

void command_clear(Command *command)
{
    for (GivenOption *given = command->given; given && given->option; given++) {
        g_strfreev(given->values);
    }
    g_free(command->given);
    g_strfreev(command->arguments);
    outputs_free(command->outputs);
    terminal_clear(&command->report);
}

/* Ends on the empty entry after the last if the verb has no such option. */
static const GivenOption *find_given(const Command *command, const Option *option)
{
    const GivenOption *given = command->given;
    while (given->option && given->option != option) {
        given++;
    }
    return given;
}

bool command_has(const Command *command, const Option *option)
{
    const GivenOption *given = find_given(command, option);
    return given->flag || given->values;
}

const char *const *command_values(const Command *command, const Option *option)
{
    static const char *const none[] = {NULL};
    char **values = find_given(command, option)->values;
    return values ? (const char *const *)values : none;
}

const char *command_text(const Command *command, const Option *option)
{
    char **values = find_given(command, option)->values;
    return values ? values[g_strv_length(values) - 1] : NULL;
}

double command_number(const Command *command, const Option *option, double fallback)
{
    return command_has(command, option) ? find_given(command, option)->number : fallback;
}

Output *command_output(const Command *command, const Option *option)
{
    return find_given(command, option)->output;
}

int command_jobs(const Command *command)
{
    return (int)command_number(command, &option_jobs, g_get_num_processors());
}

void command_print_json(const Command *command, const cJSON *json)
{
    Output *output = command_output(command, &option_json);
    if (output) {
        json_print(output_text(output), json);
    }
}
