/* Reading a track, and learning how it was read. */
#pragma once

#include "sim/formats/track/read.h"

/* A format for a table that came without one. */
typedef struct {
    cJSON *format;
    GPtrArray *doubts; /* sentences on what the user has to state or check */
} Proposal;

typedef enum { READ_AS_NATIVE, READ_AS_BSOR, READ_BY_FORMAT, READ_BY_PROPOSAL } ReadAs;

typedef struct {
    ReadAs read_as;
    Proposal proposal; /* with READ_BY_PROPOSAL; a native track's format is here too */
} Provenance;

/* Like track_read, but it goes by its best guess where that would refuse a doubtful table.
 * `provenance` starts as all zeroes. */
VrTrack *track_examine(const char *path, const TrackFormat *format, Provenance *provenance,
                       GPtrArray *warnings, GError **error);

/* The same for a file that input_read has read. */
VrTrack *track_examine_bytes(GBytes *bytes, const char *path, const TrackFormat *format,
                             Provenance *provenance, GPtrArray *warnings, GError **error);

/* The doubts as one sentence, to g_free; NULL if there is none. */
char *proposal_doubts(const Proposal *proposal);

void provenance_clear(Provenance *provenance);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Provenance, provenance_clear)
