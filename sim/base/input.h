/* Reading a user's file. */
#pragma once

#include "sim/base/error.h"

/* The file's bytes, decompressed if they are zstd's. Refuses more than `limit` bytes of either,
 * and any file that expands beyond 1 GiB, or a thousandfold and beyond 64 MiB. A NUL follows them,
 * which their size does not count. */
GBytes *input_read(const char *path, size_t limit, GError **error);

/* The same through input_as_text. */
GBytes *input_read_text(const char *path, size_t limit, GError **error);

/* What input_read gave, without a byte-order mark, and as UTF-8 if the mark said UTF-16. It is not
 * validated, so that a stray byte in a part that nobody uses does no harm. */
GBytes *input_as_text(GBytes *bytes, const char *path, GError **error);
