/* Finding the files of a track that is a folder. */
#pragma once

#include "sim/base/error.h"

/* The one file that fits `pattern` in the folder `track`, or beside it if that is a file. */
char *find_file_of_track(const char *track, const char *pattern, GError **error);

/* The paths in `folder` that could be recordings or hold some, sorted; NULL if it is unreadable. */
GPtrArray *find_entries(const char *folder, GError **error);
