/* Reading a user's file. */
#pragma once

#include "sim/base/error.h"

/* The file's bytes, decompressed if they are zstd's. Refuses more than `limit` bytes of either. */
GBytes *input_read(const char *path, size_t limit, GError **error);

/* The same as UTF-8 without a byte-order mark. It need not end with a NUL. */
GBytes *input_read_text(const char *path, size_t limit, GError **error);

/* The path of the file that `referrer` names as `path`. */
char *input_resolve(const char *referrer, const char *path);
