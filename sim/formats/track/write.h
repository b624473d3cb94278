/* Writing a native track. */
#pragma once

#include "core/model/track.h"

#include <glib.h>

/* Appends a finished track as CSV, which reads back to the same bits. */
void track_write(GString *text, const VrTrack *track);
