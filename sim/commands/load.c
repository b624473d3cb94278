#include "sim/commands/load.h"

#include <string.h>

static bool apply_assignment(Scenario *scenario, const char *assignment, GError **error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        return fail(error, "--set %s: expected KEY=VALUE", assignment);
    }
    g_autofree char *key = g_strndup(assignment, equals - assignment);
    bool done = scenario_set(scenario, key, equals + 1, error);
    if (!done) {
        g_prefix_error(error, "--set: ");
    }
    return done;
}

bool apply_settings(const Command *command, Scenario *scenario, GError **error)
{
    for (const char *const *path = command_values(command, &option_params); *path; path++) {
        if (!scenario_set_from_file(scenario, *path, error)) {
            return false;
        }
    }
    for (const char *const *text = command_values(command, &option_set); *text; text++) {
        if (!apply_assignment(scenario, *text, error)) {
            return false;
        }
    }
    return outputs_protect_all(command->outputs, scenario_files(scenario), error);
}

Scenario *load_scenario(const Command *command, const char *path, GError **error)
{
    g_autoptr(Scenario) scenario = scenario_load(path, error);
    return scenario && apply_settings(command, scenario, error) ? g_steal_pointer(&scenario) : NULL;
}

bool load_track_format(const Command *command, TrackFormat **format, GError **error)
{
    const char *path = command_text(command, &option_format);
    *format = path ? track_format_load(path, error) : NULL;
    return !path || *format;
}

bool load_track(const Command *command, const Scenario *scenario, const char *pattern,
                ChosenTrack *chosen, GError **error)
{
    g_autoptr(TrackFormat) format = NULL;
    if (!load_track_format(command, &format, error) ||
        !choose_track(chosen, scenario, pattern, format, error) ||
        (chosen->path && !outputs_protect_folder(command->outputs, chosen->path, error))) {
        return false;
    }
    terminal_warn_all(chosen->warnings);
    return true;
}
