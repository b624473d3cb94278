/* What a reader must know to take a study's figures rightly. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/study/results/results.h"

/* Sentences, as a JSON list. `tally` is of all that is shown. */
cJSON *study_notes(const Design *design, const Tally *tally);

void report_notes(Terminal *terminal, const Design *design, const Tally *tally);

/* Lists the tracks that have no result. */
void report_failures(Terminal *terminal, const Design *design, const GPtrArray *failed);

/* To standard error: the tracks' warnings, each once, and not too many. */
void warn_of_tracks(const GPtrArray *runs);

/* The same for runs that failed. */
void warn_of_failures(const GPtrArray *failed);
