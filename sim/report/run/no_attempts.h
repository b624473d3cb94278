/* Why a run had no throw, shot or launch. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/study/single/simulate.h"

void report_no_attempts(Terminal *terminal, const VrModel *model, const RunResult *result);
