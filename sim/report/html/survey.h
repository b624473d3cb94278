/* A search tries scattered points and keeps few figures of them, so charts need runs of their own.
 */
#pragma once

#include "sim/study/tune/tuning.h"

/* Rows like a sweep's: along each knob through the choice, and over the first two together. Ctrl-C
 * cuts the list short. */
cJSON *survey_rows(const Tuning *tuning);
