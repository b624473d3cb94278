/* The files of one track, each opened once, and reading them through a format. */
#pragma once

#include "sim/formats/track/examine.h"
#include "sim/formats/track/format.h"

typedef struct {
    const char *path;   /* of the track: a file or a folder */
    GHashTable *sheets; /* by path */
} Recording;

Recording recording_new(const char *path);
void recording_clear(Recording *recording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recording, recording_clear)

/* Opens the track's own file from what input_read gave. The table stays the recording's. */
Sheet *recording_open(Recording *recording, GBytes *bytes, const char *const *expected,
                      GError **error);

/* The table of the file that a format names, or the track's own for NULL. */
Sheet *recording_sheet(Recording *recording, const char *file, const char *const *expected,
                       GError **error);

/* Like track_read. */
VrTrack *recording_read(Recording *recording, const TrackFormat *format, GPtrArray *warnings,
                        GError **error);
VrTrack *recording_read_json(Recording *recording, const cJSON *format, GPtrArray *warnings,
                             GError **error);
