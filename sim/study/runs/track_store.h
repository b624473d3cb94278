/* The tracks of a study. Each is read when a run first needs it, and kept for the runs to come
 * while there is room. */
#pragma once

#include "sim/study/runs/plan.h"

typedef struct TrackStore TrackStore;

typedef struct {
    VrTrack *track; /* NULL if there is an error */
    GPtrArray *warnings;
    GError *error;
} LoadedTrack;

/* With `keeps_all`, a track stays for the whole study; otherwise only until the trials that follow
 * one another on it have each had it once. The plan's grid gives the keys that will vary. */
TrackStore *track_store_new(const Plan *plan, Shard shard, bool keeps_all);
void track_store_free(TrackStore *store);

/* `in_force` is the run's scenario. Thread-safe. */
LoadedTrack *track_store_get(TrackStore *store, size_t trial, const Scenario *in_force);
void loaded_track_release(LoadedTrack *loaded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrackStore, track_store_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedTrack, loaded_track_release)
