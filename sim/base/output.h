/* One stream of results. A regular file is written under another name and takes its own only when
 * it is whole; standard output, devices and pipes are written as they are. */
#pragma once

#include "sim/base/error.h"

typedef struct Output Output;

/* The path `-` is standard output. Only the main thread may open and free outputs. */
Output *output_open(const char *path, GError **error);

/* Without a commit, any old file stays as it was. */
void output_free(Output *output);

/* The buffer to append to. It may hold any bytes. */
GString *output_text(Output *output);

/* Passes the buffer on if it has grown large; call it between rows. A failure is kept for
 * output_finish. */
void output_drain(Output *output);

bool output_has_failed(const Output *output);

/* Whether it is standard output and the reader has left, as `head` does. That is no failure. */
bool output_is_unread(const Output *output);

/* Writes all that is left. */
bool output_finish(Output *output, GError **error);

/* Puts a finished file in its place. */
bool output_commit(Output *output, GError **error);

/* All of the above, for a text that is already whole. */
bool output_save(const char *path, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)
