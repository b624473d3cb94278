/* Reading a recording of any kind into a track. */
#pragma once

#include "core/model/track.h"
#include "sim/base/error.h"

#include <cJSON.h>

/* Says which columns of a foreign table hold what. It is read-only, so threads may share it. */
typedef struct TrackFormat TrackFormat;

/* `origin` names the JSON's place in messages, such as "range.json: trackFormat". */
TrackFormat *track_format_from_json(const cJSON *json, const char *origin, GError **error);
TrackFormat *track_format_load(const char *path, GError **error);
void track_format_free(TrackFormat *format);

/* A finished track. `format` may be NULL. What the user should know about a file that could still
 * be read is added to `warnings`, as strings to g_free, unless that is NULL. Thread-safe. */
VrTrack *track_read(const char *path, const TrackFormat *format, GPtrArray *warnings,
                    GError **error);

/* Adds the paths of the tracks that `pattern` stands for to `paths`, sorted: a file, a wildcard
 * pattern, or a folder, searched recursively; a folder of device files is one. Fails if there is
 * none. */
bool track_find(const char *pattern, const TrackFormat *format, GPtrArray *paths, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrackFormat, track_format_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VrTrack, vr_track_free)
