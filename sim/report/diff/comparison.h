/* A comparison, as sim/study/diff makes it, in a designer's words. */
#pragma once

#include "sim/base/json.h"
#include "sim/base/terminal.h"

/* What changed among the inputs, where the runs part, and what came out differently. Each line
 * starts with `indent`. */
void report_comparison(Terminal *terminal, const char *indent, const cJSON *comparison);
