#include "sim/base/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, LINE_WIDTH = 72, PAUSE = G_USEC_PER_SEC / 4 };

Progress progress_start(size_t total)
{
    gint64 now = g_get_monotonic_time();
    return (Progress){.total = total,
                      .started = now,
                      .next_drawing = isatty(STDERR_FILENO) ? now + PAUSE : G_MAXINT64};
}

static void draw(const Progress *progress, gint64 now)
{
    double share = MIN((double)progress->done / (double)progress->total, 1);
    long left = (long)((double)(now - progress->started) / G_USEC_PER_SEC * (1 / share - 1)) + 1;
    g_autofree char *bar = g_strnfill((size_t)(share * BAR_WIDTH), '#');
    g_autofree char *line =
        g_strdup_printf("[%-*s] %3.0f%%  %zu done, %ld:%02ld:%02ld left", BAR_WIDTH, bar,
                        100 * share, progress->done, left / 3600, left / 60 % 60, left % 60);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line);
}

void progress_advance(Progress *progress)
{
    progress->done++;
    gint64 now = g_get_monotonic_time();
    if (now >= progress->next_drawing) {
        draw(progress, now);
        progress->next_drawing = now + PAUSE;
        progress->is_drawn = true;
    }
}

void progress_end(Progress *progress)
{
    if (progress->is_drawn) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        progress->is_drawn = false;
    }
}
