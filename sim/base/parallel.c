#include "sim/base/parallel.h"

/* Enough that one long job seldom leaves the other threads idle. */
enum { SLOTS_PER_THREAD = 32 };

typedef struct {
    size_t index;
    void *result;
    bool done;
} Slot;

typedef struct {
    const ParallelMap *map;
    GThreadPool *pool;
    Slot *slots; /* job i uses slot i % slot_count */
    size_t slot_count;
    GMutex lock;
    GCond job_done;
} Workshop;

static void free_result(const ParallelMap *map, void *result)
{
    if (map->free_result && result) {
        map->free_result(result);
    }
}

static bool take_result(const ParallelMap *map, size_t index, void *result)
{
    bool go_on = map->take(map->context, index, result);
    free_result(map, result);
    return go_on;
}

static void do_job(void *job, void *shared)
{
    Slot *slot = job;
    Workshop *shop = shared;
    slot->result = shop->map->work(shop->map->context, slot->index);
    g_mutex_lock(&shop->lock);
    slot->done = true;
    g_cond_signal(&shop->job_done);
    g_mutex_unlock(&shop->lock);
}

static void start_job(Workshop *shop, size_t index)
{
    if (index < shop->map->count) {
        Slot *slot = &shop->slots[index % shop->slot_count];
        *slot = (Slot){.index = index};
        g_thread_pool_push(shop->pool, slot, NULL);
    }
}

static void *await_result(Workshop *shop, size_t index)
{
    Slot *slot = &shop->slots[index % shop->slot_count];
    g_mutex_lock(&shop->lock);
    while (!slot->done) {
        g_cond_wait(&shop->job_done, &shop->lock);
    }
    g_mutex_unlock(&shop->lock);
    return g_steal_pointer(&slot->result);
}

static bool run_jobs(Workshop *shop)
{
    g_assert(shop->slot_count > 0);
    for (size_t index = 0; index < shop->slot_count; index++) {
        start_job(shop, index);
    }
    for (size_t index = 0; index < shop->map->count; index++) {
        if (!take_result(shop->map, index, await_result(shop, index))) {
            return false;
        }
        start_job(shop, index + shop->slot_count);
    }
    return true;
}

static bool map_on_threads(const ParallelMap *map, int threads)
{
    Workshop shop = {.map = map, .slot_count = (size_t)threads * SLOTS_PER_THREAD};
    shop.slots = g_new0(Slot, shop.slot_count);
    g_mutex_init(&shop.lock);
    g_cond_init(&shop.job_done);
    shop.pool = g_thread_pool_new(do_job, &shop, threads, TRUE, NULL);
    bool finished = run_jobs(&shop);
    g_thread_pool_free(shop.pool, TRUE, TRUE);
    for (size_t slot = 0; slot < shop.slot_count; slot++) {
        free_result(map, shop.slots[slot].result);
    }
    g_cond_clear(&shop.job_done);
    g_mutex_clear(&shop.lock);
    g_free(shop.slots);
    return finished;
}

bool parallel_map(const ParallelMap *map)
{
    size_t threads = MIN((size_t)map->threads, map->count);
    if (threads > 1) {
        return map_on_threads(map, (int)threads);
    }
    for (size_t index = 0; index < map->count; index++) {
        if (!take_result(map, index, map->work(map->context, index))) {
            return false;
        }
    }
    return true;
}
