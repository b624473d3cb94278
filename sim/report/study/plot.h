/* A small chart for the terminal. */
#pragma once

#include "sim/base/terminal.h"

/* A column for each value, or for the highest of several if there are many. NAN is a gap. */
void plot_columns(Terminal *terminal, const double *values, size_t count, const char *first_label,
                  const char *last_label);
