/* A Beat Saber replay. */
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    vr_track_free(fuzzed_track((Input){(const char *)data, size}, "play.bsor", NULL));
    return 0;
}
