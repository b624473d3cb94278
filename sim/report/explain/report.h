/* An explanation, for the terminal. */
#pragma once

#include "sim/base/json.h"
#include "sim/base/terminal.h"

void report_explanation(Terminal *terminal, const cJSON *explanation);
