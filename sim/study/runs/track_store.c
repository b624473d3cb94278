#include "sim/study/runs/track_store.h"

#include <stdatomic.h>

#define MAX_KEPT_BYTES ((size_t)2 << 30U)

typedef struct {
    GMutex lock;
    LoadedTrack *kept;
    size_t uses_left; /* counted only if not all are kept */
} Shelf;

struct TrackStore {
    const Plan *plan;
    bool keeps_all;
    Shelf *shelves;   /* by trial */
    size_t *shelf_of; /* by trial: the first trial with the same recording */
    atomic_size_t kept_bytes;
};

static size_t find_shelf(const TrackStore *store, GHashTable *first_trials, size_t trial)
{
    const Trial *trials = store->plan->trials.at;
    const char *path = plan_track(store->plan, trial);
    const Trial *first = path ? g_hash_table_lookup(first_trials, path) : NULL;
    if (first && first->format == trials[trial].format) {
        return (size_t)(first - trials);
    }
    if (!store->keeps_all) {
        g_hash_table_remove_all(first_trials);
    }
    if (path) {
        g_hash_table_insert(first_trials, (char *)path, (Trial *)&trials[trial]);
    }
    return trial;
}

TrackStore *track_store_new(const Plan *plan, Shard shard, bool keeps_all)
{
    TrackStore *store = g_new0(TrackStore, 1);
    store->plan = plan;
    store->keeps_all = keeps_all;
    store->shelves = g_new0(Shelf, plan->trials.count);
    store->shelf_of = g_new(size_t, plan->trials.count);
    g_autoptr(GHashTable) first_trials = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t trial = 0; trial < plan->trials.count; trial++) {
        g_mutex_init(&store->shelves[trial].lock);
        store->shelf_of[trial] = find_shelf(store, first_trials, trial);
        store->shelves[store->shelf_of[trial]].uses_left +=
            shard_of_run(&plan->design, shard.count, trial) == shard.index;
    }
    return store;
}

void track_store_free(TrackStore *store)
{
    for (size_t trial = 0; trial < store->plan->trials.count; trial++) {
        g_clear_pointer(&store->shelves[trial].kept, loaded_track_release);
        g_mutex_clear(&store->shelves[trial].lock);
    }
    g_free(store->shelves);
    g_free(store->shelf_of);
    g_free(store);
}

static LoadedTrack *load(const Plan *plan, size_t index, const Scenario *in_force)
{
    const Trial *trial = &plan->trials.at[index];
    const char *path = plan_track(plan, index);
    LoadedTrack *loaded = g_atomic_rc_box_new0(LoadedTrack);
    loaded->warnings = g_ptr_array_new_with_free_func(g_free);
    if (path) {
        loaded->track = track_read(path, trial->format, loaded->warnings, &loaded->error);
    } else if (trial->player) {
        loaded->track = player_track(trial->player, in_force, &loaded->error);
    } else {
        loaded->track = vr_track_new(0);
    }
    return loaded;
}

static bool serves_every_point(const Plan *plan, size_t trial, const Scenario *in_force)
{
    const Grid *grid = &plan->design.grid;
    for (size_t axis = 0; plan->trials.at[trial].player && axis < grid->count; axis++) {
        if (player_track_depends_on(in_force, grid->at[axis].key)) {
            return false;
        }
    }
    return true;
}

static size_t size_of_track(const VrTrack *track)
{
    size_t sample = sizeof(double) + (track->rigs ? sizeof(VrRig) : 0);
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        sample += track->devices[device].poses ? sizeof(Pose) + 1 : 0;
        sample += track->devices[device].velocities ? sizeof(Velocity) : 0;
    }
    return track->count * sample;
}

static bool make_room(TrackStore *store, const VrTrack *track)
{
    size_t size = track && store->keeps_all ? size_of_track(track) : 0;
    bool fits = atomic_fetch_add(&store->kept_bytes, size) + size <= MAX_KEPT_BYTES;
    atomic_fetch_sub(&store->kept_bytes, fits ? 0 : size);
    return fits;
}

LoadedTrack *track_store_get(TrackStore *store, size_t trial, const Scenario *in_force)
{
    if (!serves_every_point(store->plan, trial, in_force)) {
        return load(store->plan, trial, in_force);
    }
    Shelf *shelf = &store->shelves[store->shelf_of[trial]];
    g_mutex_lock(&shelf->lock);
    LoadedTrack *loaded =
        shelf->kept ? g_atomic_rc_box_acquire(shelf->kept) : load(store->plan, trial, in_force);
    if (!store->keeps_all && --shelf->uses_left == 0) {
        g_clear_pointer(&shelf->kept, loaded_track_release);
    } else if (!shelf->kept && make_room(store, loaded->track)) {
        shelf->kept = g_atomic_rc_box_acquire(loaded);
    }
    g_mutex_unlock(&shelf->lock);
    return loaded;
}

static void clear_loaded(void *data)
{
    LoadedTrack *loaded = data;
    g_clear_pointer(&loaded->track, vr_track_free);
    g_ptr_array_unref(loaded->warnings);
    g_clear_error(&loaded->error);
}

void loaded_track_release(LoadedTrack *loaded)
{
    g_atomic_rc_box_release_full(loaded, clear_loaded);
}
