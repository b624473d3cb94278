#include "sim/base/json.h"
#include "sim/commands/load.h"
#include "sim/commands/verbs.h"
#include "sim/report/inspection.h"

static const Option option_save_format = {
    .name = "save-format",
    .kind = OPTION_OUTPUT,
    .value_name = "FILE",
    .meaning = "Write the proposed format, with its doubts as a note"};

static bool save_format(Output *output, const char *path, const Proposal *proposal, GError **error)
{
    if (!proposal->format) {
        return fail(error, "--save-format: no format is proposed for %s: it has one, or needs none",
                    path);
    }
    g_autoptr(cJSON) format = cJSON_Duplicate(proposal->format, true);
    g_autofree char *doubts = proposal_doubts(proposal);
    if (doubts) {
        g_autofree char *note = g_strconcat("In doubt: ", doubts, NULL);
        cJSON_AddStringToObject(format, "note", note);
    }
    json_print(output_text(output), format);
    return true;
}

static bool inspect(Command *command, GError **error)
{
    const char *path = command->arguments[0];
    g_autoptr(TrackFormat) format = NULL;
    if (!load_track_format(command, &format, error) ||
        !outputs_protect_folder(command->outputs, path, error)) {
        return false;
    }
    g_auto(Provenance) provenance = {0};
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(VrTrack) track = track_examine(path, format, &provenance, warnings, error);
    Output *saved = command_output(command, &option_save_format);
    if (!track || (saved && !save_format(saved, path, &provenance.proposal, error))) {
        return false;
    }
    if (provenance.read_as == READ_AS_NATIVE || provenance.read_as == READ_AS_BSOR) {
        track_warn_of_implausible(track, path, warnings);
    }
    Inspection inspection = {path, track, &provenance, track_summarize(track), warnings};
    track_summary_warn(&inspection.summary, path, warnings);
    g_autoptr(cJSON) json = inspection_json(&inspection);
    command_print_json(command, json);
    inspection_print(&inspection, &command->report);
    if (saved) {
        terminal_line(&command->report, STYLE_FAINT,
                      "The format is in %s; correct it, and give it with --format.",
                      command_text(command, &option_save_format));
    }
    terminal_warn_all(warnings);
    return true;
}

static ExitStatus run(Command *command, GError **error)
{
    return status_of(inspect(command, error));
}

const Verb verb_inspect = {
    .name = "inspect",
    .place = 100,
    .usage = "TRACK",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "Describe a recording, and propose a format for it",
    .description =
        "Shows the devices, the rate, gaps, lost tracking, button presses, head height and "
        "peak speeds, and warns where units or axes look wrong. TRACK is a table, a Beat "
        "Saber replay, or a folder with a table for each device.",
    .options = OPTIONS(&option_format, &option_save_format, &option_json),
    .examples = EXAMPLES({"log.csv", "See what a recording holds"},
                         {"log.csv --save-format lab.format.json", "Start a format for such files"},
                         {"log.csv --format lab.format.json", "Check the corrected format"}),
    .run = run,
};
