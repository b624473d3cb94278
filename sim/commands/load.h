/* The inputs that a command line names. Each file that is read is protected from the outputs. */
#pragma once

#include "sim/commands/command.h"
#include "sim/study/single/chosen_track.h"

/* Lays each --params file, then each --set, over a scenario. */
bool load_settings(const Command *command, Scenario *scenario, GError **error);

/* With the settings applied. */
Scenario *load_scenario(const Command *command, const char *path, GError **error);

/* Sets `format` to that of --format, to free, or to NULL without that option. */
bool load_track_format(const Command *command, TrackFormat **format, GError **error);

/* Fails if an output would replace one of these files, or a file in one of these folders. */
bool protect_inputs(const Command *command, const GPtrArray *paths, GError **error);

/* The track of a single run: that of `pattern`, or without one the scenario's. Prints its warnings.
 * Clear `chosen` even on failure. */
bool load_track(const Command *command, const Scenario *scenario, const char *pattern,
                ChosenTrack *chosen, GError **error);
