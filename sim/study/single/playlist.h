/* The tracks or synthetic players that a scenario can be played with, in order. */
#pragma once

#include "sim/formats/scenario/scenario.h"

/* It borrows the scenario and the format. At most one of the lists has entries. */
typedef struct {
    const Scenario *scenario;
    const TrackFormat *format; /* may be NULL */
    GPtrArray *paths;
    GPtrArray *players;
    size_t shared_length; /* of the folder that holds all the paths, once they are absolute */
} Playlist;

/* Lists the tracks of `pattern`, or without one the scenario's own tracks or players. `format`, if
 * not NULL, replaces the scenario's. Clear `list` even on failure. Thread-safe. */
bool playlist_find(Playlist *list, const Scenario *scenario, const char *pattern,
                   const TrackFormat *format, GPtrArray *warnings, GError **error);
void playlist_clear(Playlist *list);

static inline size_t playlist_count(const Playlist *list)
{
    return (size_t)list->paths->len + list->players->len;
}

/* A name that is the same wherever the project is, such as "novice-2" or "ann/3.csv". To g_free. */
char *playlist_name(const Playlist *list, size_t index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playlist, playlist_clear)
