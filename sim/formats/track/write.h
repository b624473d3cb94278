/* Writing a native track. */
#pragma once

#include "core/model/track.h"
#include "sim/base/output.h"

/* Appends a finished track as CSV, which reads back to the same bits. */
void track_write(GString *text, const VrTrack *track);

/* The same, without holding all of the text. */
void track_write_to(Output *output, const VrTrack *track);
