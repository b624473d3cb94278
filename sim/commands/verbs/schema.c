#include "sim/formats/scenario/schema.h"
#include "sim/base/json.h"
#include "sim/commands/verbs.h"

static ExitStatus print_schema(Command *command, GError **error G_GNUC_UNUSED)
{
    g_autoptr(cJSON) schema = scenario_schema();
    command_print_json(command, schema);
    json_print(command->report.text, schema);
    return STATUS_DONE;
}

const Verb verb_schema = {
    .name = "schema",
    .place = 150,
    .usage = "",
    .summary = "Print the JSON Schema of scenario files",
    .description = "Save it, and name it in a scenario as \"$schema\": an editor then completes "
                   "and checks keys and parameters as you type.",
    .options = OPTIONS(&option_json),
    .examples = EXAMPLES({"> scenario.schema.json", "Save it beside your scenarios"}),
    .run = print_schema,
};
