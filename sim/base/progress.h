/* A bar with the time left, on standard error if that is a terminal. A quick job shows none. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t done, total;
    gint64 started, next_drawing; /* in microseconds */
    bool is_drawn;
} Progress;

/* `total` may be an estimate. */
Progress progress_start(size_t total);
void progress_advance(Progress *progress);

/* Wipes the bar. */
void progress_end(Progress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, progress_end)
