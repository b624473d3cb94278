/* Many independent jobs on many threads, with the results taken in order, so that nothing made of
 * them depends on the number of threads. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t count;
    int threads;
    void *context;

    /* Does one job, on any thread. */
    void *(*work)(void *context, size_t index);

    /* Sees each result on the calling thread, by rising index. False stops the jobs. */
    bool (*take)(void *context, size_t index, void *result);

    /* Called for every result, taken or not; may be NULL. */
    GDestroyNotify free_result;
} ParallelMap;

/* Returns whether it was not stopped. Only a few results for each thread wait at any time. */
bool parallel_map(const ParallelMap *map);
