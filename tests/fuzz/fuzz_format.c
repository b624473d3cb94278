/* A format, and then a table to read through it. */
#include "sim/base/json.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {(const char *)data, size};
    g_autoptr(cJSON) json = fuzzed_json(take_first_file(&input));
    if (!json) {
        return 0;
    }
    GError *error = NULL;
    g_autoptr(TrackFormat) format = track_format_from_json(json, "format.json", &error);
    check_outcome(format, error);
    vr_track_free(format ? fuzzed_track(input, "log.csv", format) : NULL);
    return 0;
}
