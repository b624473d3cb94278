/* Beat Saber replays in BeatLeader's open format, version 1. Only their motion is used. */
#pragma once

#include "sim/formats/track/read.h"

/* Whether the bytes start as a replay does, or the path says that they should. */
bool bsor_is_replay(GBytes *bytes, const char *path);

/* Like track_read. */
VrTrack *bsor_read(GBytes *bytes, const char *path, GPtrArray *warnings, GError **error);
