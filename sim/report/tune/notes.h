/* What a reader must know to take a tuning rightly. */
#pragma once

#include "sim/study/tune/tuning.h"

/* Sentences, as a JSON list. */
cJSON *tuning_notes(const Tuning *tuning);
