#include "core/model/limits.h"
#include "sim/base/json.h"
#include "sim/commands/load.h"
#include "sim/commands/verbs.h"
#include "sim/formats/track/edit.h"
#include "sim/formats/track/write.h"

static const Option option_out = {.name = "out",
                                  .kind = OPTION_OUTPUT,
                                  .value_name = "FILE",
                                  .meaning = "Where to write the native track"};
static const Option option_from = {"from",    OPTION_NUMBER,
                                   "SECONDS", "Leave out what is earlier; 0 is the first sample",
                                   0,         VR_MAX_DURATION};
static const Option option_to = {"to", OPTION_NUMBER,  "SECONDS", "Leave out what is later",
                                 0,    VR_MAX_DURATION};
static const Option option_rate = {"rate", OPTION_NUMBER, "HZ", "Resample at this even rate",
                                   1,      10000};

/* Puts `edited` in the place of `track`, and tells whether there is one. */
static bool replace(VrTrack **track, VrTrack *edited)
{
    vr_track_free(*track);
    *track = edited;
    return edited != NULL;
}

static bool edit(const Command *command, VrTrack **track, GError **error)
{
    double from = command_number(command, &option_from, 0);
    double to = command_number(command, &option_to, INFINITY);
    double rate = command_number(command, &option_rate, 0);
    return ((from == 0 && isinf(to)) || replace(track, track_cut(*track, from, to, error))) &&
           (rate == 0 || replace(track, track_resampled(*track, rate, error)));
}

static void report(Command *command, const VrTrack *track)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "samples", (double)track->count);
    cJSON_AddNumberToObject(json, "duration", vr_track_duration(track));
    cJSON_AddNumberToObject(json, "timeOrigin", track->time_origin);
    command_print_json(command, json);
    terminal_line(&command->report, STYLE_PLAIN, "Wrote %s: %zu samples over %.3f s",
                  command_text(command, &option_out), track->count, vr_track_duration(track));
}

static bool convert(Command *command, GError **error)
{
    const char *path = command->arguments[0];
    Output *output = command_output(command, &option_out);
    g_autoptr(TrackFormat) format = NULL;
    if (!output) {
        return fail(error, "convert needs --out FILE; - is standard output");
    }
    if (!load_track_format(command, &format, error) ||
        !outputs_protect_folder(command->outputs, path, error)) {
        return false;
    }
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(VrTrack) track = track_read(path, format, warnings, error);
    if (!track) {
        return false;
    }
    if (!edit(command, &track, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    terminal_warn_all(warnings);
    track_write_to(output, track);
    report(command, track);
    return true;
}

static ExitStatus run(Command *command, GError **error)
{
    return status_of(convert(command, error));
}

const Verb verb_convert = {
    .name = "convert",
    .place = 110,
    .usage = "TRACK --out FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "Rewrite a recording as a native track",
    .description = "Unless it is trimmed or resampled, the new track gives the same hash as the "
                   "recording in every scenario.",
    .options =
        OPTIONS(&option_out, &option_format, &option_from, &option_to, &option_rate, &option_json),
    .examples = EXAMPLES({"log.csv --format lab.format.json --out track.csv", "Convert a table"},
                         {"play.bsor --from 30 --to 40 --rate 60 --out clip.csv",
                          "Ten seconds of a replay, at 60 Hz"}),
    .run = run,
};
