/* A sweep or a batch, for people. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/study/results/results.h"

void report_sweep(Terminal *terminal, const Results *results);
void report_batch(Terminal *terminal, const Results *results);
