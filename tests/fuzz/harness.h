/* What the fuzzers share. Each aborts where a promise breaks. */
#pragma once

#include "sim/formats/scenario/scenario.h"

#include <stdint.h>

/* A folder that does not exist, so that no input can name a real file beside itself. */
#define FUZZ_FOLDER "/nonexistent/"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    const char *data;
    size_t size;
} Input;

/* Takes `separator` and what comes before it off `input`. */
Input take_until(Input *input, const char *separator);

/* Form feeds part the files that one input holds. */
static inline Input take_first_file(Input *input)
{
    return take_until(input, "\f");
}

/* A path that gives the input until the same slot is used again. */
enum { FILE_SLOTS = 3 };
const char *input_as_file(Input input, int slot);

/* As input_read would give it. */
GBytes *input_bytes(Input input);

/* Aborts unless there is either a result or an error with a message, which it frees. */
void check_outcome(const void *result, GError *error);

/* Aborts if the comparison's report could drive a terminal. */
void check_comparison(const cJSON *comparison);

/* Aborts unless it is UTF-8 without control characters other than line ends. */
void check_printable(const GString *text);

/* Each gives NULL for an input that is refused. A track must be one that the simulation can take,
 * and must read back from its native form to the same text. */
cJSON *fuzzed_json(Input input);
VrTrack *fuzzed_track(Input input, const char *name, const TrackFormat *format);
Scenario *fuzzed_scenario(Input input);
