/* What the fuzzers share. Each defines LLVMFuzzerTestOneInput, and aborts where a promise breaks.
 */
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

/* Takes what comes before the first form feed off `input`, which is how one input holds two files.
 */
Input take_first_file(Input *input);

/* As input_read would give it. */
GBytes *input_bytes(Input input);

/* Aborts unless there is either a result or an error with a message, which it frees. */
void check_outcome(const void *result, GError *error);

/* Each gives NULL for an input that is refused. A track must be one that the simulation can take,
 * and must read back from its native form to the same text. */
cJSON *fuzzed_json(Input input);
VrTrack *fuzzed_track(Input input, const char *name, const TrackFormat *format);
Scenario *fuzzed_scenario(Input input);
