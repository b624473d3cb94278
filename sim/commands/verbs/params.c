#include "sim/report/params.h"
#include "sim/base/csv_table.h"
#include "sim/commands/verbs.h"
#include "sim/report/reference.h"

static const Option option_markdown = {
    .name = "markdown",
    .kind = OPTION_FLAG,
    .meaning = "Print the whole reference: scenario keys, parameters, events, frames and measures",
};

static bool print_reference(Command *command, GError **error)
{
    if (command->argument_count || command_has(command, &option_json) ||
        command_has(command, &option_csv)) {
        return fail(error,
                    "--markdown prints the whole reference; it takes no PREFIX, --json or --csv");
    }
    reference_print(command->report.text);
    return true;
}

static ExitStatus list_params(Command *command, GError **error)
{
    if (command_has(command, &option_markdown)) {
        return status_of(print_reference(command, error));
    }
    g_autoptr(GPtrArray) params =
        params_with_prefix(command->argument_count ? command->arguments[0] : "", error);
    if (!params) {
        return STATUS_BAD_INPUT;
    }
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON *rows = params_json(params);
    cJSON_AddItemToObject(json, "params", rows);
    Output *csv = command_output(command, &option_csv);
    if (csv) {
        csv_add_table(output_text(csv), rows);
    }
    command_print_json(command, json);
    params_print(params, &command->report);
    return STATUS_DONE;
}

const Verb verb_params = {
    .name = "params",
    .place = 140,
    .usage = "[PREFIX]",
    .max_arguments = 1,
    .summary = "List the parameters: default, unit, range and meaning",
    .description = "A parameter is set in a scenario's \"params\", in a --params file or with "
                   "--set; the later wins.",
    .options = OPTIONS(&option_json, &option_csv, &option_markdown),
    .examples =
        EXAMPLES({"throw", "What shapes a throw"}, {"--json", "Every parameter, for a script"}),
    .run = list_params,
};
