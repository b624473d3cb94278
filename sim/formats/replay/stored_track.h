/* The track inside a replay: a description in the header, and two parts for each column. */
#pragma once

#include "core/model/track.h"
#include "sim/formats/replay/container.h"

cJSON *stored_track_describe(const VrTrack *track);
void stored_track_pack(Packer *packer, const VrTrack *track);

size_t stored_track_part_count(const cJSON *description);

/* NULL unless the parts make a track that is fit to run. */
VrTrack *stored_track_unpack(const cJSON *description, GBytes *const *parts);
