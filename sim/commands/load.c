#include "sim/commands/load.h"

#include "sim/commands/misplaced.h"
#include "sim/study/check/expect.h"

#include <string.h>

/* They are applied together, as a new shape and its size only agree together. */
static bool apply_assignments(Scenario *scenario, const char *const *assignments, GError **error)
{
    g_auto(GStrv) texts = g_strdupv((char **)assignments);
    size_t count = g_strv_length(texts);
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    for (size_t index = 0; index < count; index++) {
        char *equals = strchr(texts[index], '=');
        if (!equals) {
            return fail(error, "--set %s: expected KEY=VALUE", texts[index]);
        }
        *equals = '\0';
        const Setting setting = {texts[index], equals + 1};
        g_array_append_val(settings, setting);
    }
    bool done =
        count == 0 || scenario_set_all(scenario, (const Setting *)settings->data, count, error);
    if (!done) {
        g_prefix_error(error, "--set ");
    }
    return done;
}

bool load_settings(const Command *command, Scenario *scenario, GError **error)
{
    for (const char *const *path = command_values(command, &option_params); *path; path++) {
        if (!scenario_set_from_file(scenario, *path, error)) {
            return false;
        }
    }
    return apply_assignments(scenario, command_values(command, &option_set), error) &&
           outputs_protect_all(command->outputs, scenario_files(scenario), error);
}

Scenario *load_scenario(const Command *command, const char *path, GError **error)
{
    g_autoptr(Scenario) scenario = scenario_load(path, error);
    if (!scenario) {
        explain_no_scenario(command->verb, path, error);
        return NULL;
    }
    if (!expect_check_names(scenario, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    return load_settings(command, scenario, error) ? g_steal_pointer(&scenario) : NULL;
}

bool load_track_format(const Command *command, TrackFormat **format, GError **error)
{
    const char *path = command_text(command, &option_format);
    *format = path ? track_format_load(path, error) : NULL;
    return !path || *format;
}

bool protect_inputs(const Command *command, const GPtrArray *paths, GError **error)
{
    for (size_t index = 0; index < paths->len; index++) {
        if (!outputs_protect_folder(command->outputs, paths->pdata[index], error)) {
            return false;
        }
    }
    return true;
}

bool load_track(const Command *command, const Scenario *scenario, const char *pattern,
                ChosenTrack *chosen, GError **error)
{
    g_autoptr(TrackFormat) format = NULL;
    if (!load_track_format(command, &format, error)) {
        return false;
    }
    if (!choose_track(chosen, scenario, pattern, format, error)) {
        if (pattern) {
            explain_no_track(command->verb, pattern, error);
        }
        return false;
    }
    if (!protect_inputs(command, chosen->inputs, error)) {
        return false;
    }
    terminal_warn_all(chosen->warnings);
    return true;
}
