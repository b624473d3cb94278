/* Paths and folders. Each path that is returned is to g_free. */
#pragma once

#include "sim/base/error.h"

/* The path of the file that `referrer` names as `path`. */
char *path_named_by(const char *referrer, const char *path);

/* Absolute, and without links in its folder if that exists. The file itself may be a link. */
char *path_in_real_folder(const char *path);

/* The same for the file that writing to `path` would replace or make. */
char *path_destination(const char *path);

/* The paths in a folder, sorted, but for names that start with a dot. "" is the working directory.
 */
GPtrArray *folder_entries(const char *folder, GError **error);

/* By their bytes, so alike in every locale. */
void paths_sort(GPtrArray *paths);

GHashTable *path_set_new(void);

/* Removes each path that the set has, however it is spelt, and adds the others to the set. */
void paths_drop_seen(GPtrArray *paths, GHashTable *seen);
