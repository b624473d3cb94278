/* Finding what `check` looks at. */
#pragma once

#include "sim/base/error.h"

typedef enum { FOUND_NOTHING, FOUND_JSON, FOUND_GOLDEN, FOUND_REPLAY } FoundKind;

/* By the file's name, which may have .zst added. */
FoundKind found_kind(const char *path);

/* The JSON files and replays that the paths stand for, and the goldens that have no file beside
 * them; sorted, and each once. Folders are searched recursively, except for hidden ones. */
GPtrArray *check_find(const char *const *paths, GError **error);
