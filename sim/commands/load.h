/* The inputs that a command line names. Each file that is read is protected from the outputs. */
#pragma once

#include "sim/commands/command.h"
#include "sim/formats/scenario/scenario.h"

/* Lays each --params file, then each --set, over a scenario. */
bool apply_settings(const Command *command, Scenario *scenario, GError **error);

/* With the settings applied. */
Scenario *load_scenario(const Command *command, const char *path, GError **error);

/* Sets `format` to that of --format, to free, or to NULL without that option. */
bool load_track_format(const Command *command, TrackFormat **format, GError **error);
