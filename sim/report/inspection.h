/* What `inspect` says about a recording. */
#pragma once

#include "sim/base/terminal.h"
#include "sim/formats/track/examine.h"
#include "sim/study/figures/track_summary.h"

typedef struct {
    const char *path;
    const VrTrack *track;
    const Provenance *provenance;
    TrackSummary summary;
    const GPtrArray *warnings;
} Inspection;

cJSON *inspection_json(const Inspection *inspection);
void inspection_print(const Inspection *inspection, Terminal *terminal);
