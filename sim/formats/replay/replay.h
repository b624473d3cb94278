/* A replay that has been opened. Its ticks stay packed until a Playback reads them. */
#pragma once

#include "sim/formats/scenario/scenario.h"

/* Read-only, so threads may share it. */
typedef struct {
    char *name; /* for messages */
    cJSON *header;
    cJSON *summary; /* see summary.h */
    VrTrack *track;
    double rate;
    GPtrArray *fields; /* the names of the things' fields, in their stored order */
    GPtrArray *parts;
    size_t first_tick_part;
} Replay;

Replay *replay_load(const char *path, GError **error);
Replay *replay_from_bytes(GBytes *bytes, const char *name, GError **error);
void replay_free(Replay *replay);

/* The recorded scenario, without a track. A parameter that this version no longer has is left out,
 * and named in `warnings`. */
Scenario *replay_scenario(const Replay *replay, GPtrArray *warnings, GError **error);

/* The place of a field in `fields`, or VR_NONE. */
int replay_find_field(const Replay *replay, const char *name);

/* Fails, saying that `part` of the replay makes no sense. */
bool replay_refuse(const Replay *replay, const char *part, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)
