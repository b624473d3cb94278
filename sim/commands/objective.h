/* What makes values the best, for sweep and tune. */
#pragma once

#include "sim/commands/command.h"

extern const Option option_maximize, option_minimize;

/* Sets `metric` to that of --maximize or --minimize, or to NULL. */
bool read_objective(const Command *command, const char **metric, bool *lowest_is_best,
                    GError **error);
