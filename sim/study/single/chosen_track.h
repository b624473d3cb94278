/* The one track that a single run of a scenario plays. */
#pragma once

#include "sim/study/single/playlist.h"

typedef struct {
    Scenario *scenario;  /* to run it in: with a synthetic player's own parameters */
    VrTrack *track;      /* never NULL once chosen; it has no samples if there is nothing to play */
    char *path;          /* NULL unless it was read from a file or folder */
    char *player;        /* NULL unless it is a synthetic player's */
    GPtrArray *inputs;   /* the paths of the files and folders that were listed */
    GPtrArray *warnings; /* strings */
} ChosenTrack;

/* With no scenario or track yet. */
ChosenTrack chosen_track_new(void);

/* Fills a new `chosen` with one of the list. An empty list gives a track without samples. */
bool choose_listed(ChosenTrack *chosen, const Playlist *list, size_t index, GError **error);

/* Takes the first track of `pattern`, or without one the scenario's first track or player.
 * `format`, if not NULL, replaces the scenario's. Clear `chosen` even on failure. Thread-safe. */
bool choose_track(ChosenTrack *chosen, const Scenario *scenario, const char *pattern,
                  const TrackFormat *format, GError **error);
void chosen_track_clear(ChosenTrack *chosen);

static inline VrModel chosen_model(const ChosenTrack *chosen)
{
    return scenario_model(chosen->scenario, chosen->track);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ChosenTrack, chosen_track_clear)
