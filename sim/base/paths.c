#include "sim/base/paths.h"

#include <stdlib.h>

enum { MAX_LINKS = 40 };

char *path_named_by(const char *referrer, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(referrer);
    if (g_path_is_absolute(path) || strcmp(folder, ".") == 0) {
        return g_strdup(path);
    }
    return g_build_filename(folder, path, NULL);
}

char *path_in_real_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_folder = realpath(folder, NULL);
    return g_build_filename(real_folder ? real_folder : folder, name, NULL);
}

/* realpath cannot do this, as the last link may lead to a file that is yet to be made. */
char *path_destination(const char *path)
{
    g_autofree char *current = g_strdup(path);
    for (int step = 0; step < MAX_LINKS; step++) {
        g_autofree char *link = g_file_read_link(current, NULL);
        if (!link) {
            break;
        }
        char *next = path_named_by(current, link);
        g_free(current);
        current = next;
    }
    return path_in_real_folder(current);
}

GPtrArray *folder_entries(const char *folder, GError **error)
{
    g_autoptr(GDir) directory = g_dir_open(*folder ? folder : ".", 0, error);
    if (!directory) {
        return NULL;
    }
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(directory));) {
        if (name[0] != '.') {
            g_ptr_array_add(entries, g_build_filename(folder, name, NULL));
        }
    }
    paths_sort(entries);
    return entries;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void paths_sort(GPtrArray *paths)
{
    g_ptr_array_sort(paths, compare_paths);
}

GHashTable *path_set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void paths_drop_seen(GPtrArray *paths, GHashTable *seen)
{
    guint kept = 0;
    for (guint index = 0; index < paths->len; index++) {
        g_autofree char *path = g_steal_pointer(&paths->pdata[index]);
        if (g_hash_table_add(seen, g_canonicalize_filename(path, NULL))) {
            paths->pdata[kept++] = g_steal_pointer(&path);
        }
    }
    g_ptr_array_set_size(paths, (gint)kept);
}
