#include "sim/commands/starter.h"
#include "sim/commands/verbs.h"

enum { PATH_WIDTH = 38 };

static ExitStatus init(Command *command, GError **error)
{
    const char *folder = command->arguments[0];
    if (!*folder) {
        return status_of(fail(error, "DIR is empty; give . for the working directory"));
    }
    if (!starter_write(folder, error)) {
        return STATUS_BAD_INPUT;
    }
    Terminal *report = &command->report;
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON *paths = cJSON_AddArrayToObject(json, "files");
    terminal_line(report, STYLE_STRONG, "Started a project in %s", folder);
    for (const StarterFile *file = starter_files; file->path; file++) {
        terminal_line(report, STYLE_PLAIN, "  %-*s%s", PATH_WIDTH, file->path, file->purpose);
        cJSON_AddItemToArray(paths, cJSON_CreateString(file->path));
    }
    terminal_newline(report);
    terminal_line(report, STYLE_PLAIN, "In that folder, try: vrsim run %s", starter_files[0].path);
    command_print_json(command, json);
    return STATUS_DONE;
}

const Verb verb_init = {
    .name = "init",
    .place = 135,
    .usage = "DIR",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "Start a project: an example, its golden file and a CI job",
    .description = "DIR may be new, or a project that you have. If any of the files is there "
                   "already, nothing is written.",
    .options = OPTIONS(&option_json),
    .examples = EXAMPLES({"my-game", "Start in a new folder"}),
    .run = init,
};
