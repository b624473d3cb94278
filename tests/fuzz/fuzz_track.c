/* A table without a format: a native track, or one that has to be recognised. */
#include "sim/study/figures/track_summary.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(VrTrack) track = fuzzed_track((Input){(const char *)data, size}, "log.csv", NULL);
    if (track) {
        g_assert(isfinite(track_summarize(track).devices[VR_RIGHT].peak_speed));
    }
    return 0;
}
