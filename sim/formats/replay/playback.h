/* A replay's stored ticks, one after another. Nothing is simulated. */
#pragma once

#include "sim/formats/replay/predict.h"
#include "sim/formats/replay/replay.h"

typedef struct {
    char *id;
    char *state;                       /* NULL once it has vanished */
    uint32_t present;                  /* a bit for each of the replay's fields that it has */
    History fields[MAX_STORED_FIELDS]; /* read them with stored_value */
    int64_t touched_at;
} StoredThing;

typedef struct {
    int64_t tick;       /* -1 before the first step */
    bool ended;         /* the latest step found no tick; all else stays as it was */
    GPtrArray *touched; /* the StoredThing that appeared, changed or vanished in this tick */
    char *events;       /* lines of JSON, as of --events; NULL if there were none */

    const Replay *replay;
    GPtrArray *by_number;
    GHashTable *by_id;
    GPtrArray *vanished;
    Guide guide;
    size_t next_part;
    GBytes *control, *noise;
    WireReader reader;
} Playback;

Playback *playback_new(const Replay *replay);
void playback_free(Playback *playback);

bool playback_step(Playback *playback, GError **error);

/* NULL unless it exists at this tick. */
const StoredThing *playback_find(const Playback *playback, const char *id);

static inline double playback_time(const Playback *playback)
{
    return (double)playback->tick / playback->replay->rate;
}

/* `field` comes from replay_find_field. NAN if the thing lacks it. */
static inline double stored_value(const StoredThing *thing, int field)
{
    bool has = field != VR_NONE && (thing->present >> (unsigned)field & 1U);
    return has ? number_of(thing->fields[field].latest) : NAN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playback, playback_free)
