/* A tuning, for people. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/study/tune/tuning.h"

void report_tuning(Terminal *terminal, const Tuning *tuning);
