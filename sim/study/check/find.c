#include "sim/study/check/find.h"

#include "sim/base/paths.h"
#include "sim/formats/golden.h"
#include "sim/formats/replay/format.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    GPtrArray *files;
    GHashTable *seen; /* real paths, so that a link to a parent ends */
} Search;

FoundKind found_kind(const char *path)
{
    if (g_str_has_suffix(path, GOLDEN_SUFFIX)) {
        return FOUND_GOLDEN;
    }
    if (g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".json.zst")) {
        return FOUND_JSON;
    }
    bool is_replay =
        g_str_has_suffix(path, REPLAY_SUFFIX) || g_str_has_suffix(path, REPLAY_SUFFIX ".zst");
    return is_replay ? FOUND_REPLAY : FOUND_NOTHING;
}

/* A golden stands for its scenario, if that is there. */
static char *file_to_check(const char *path)
{
    if (found_kind(path) != FOUND_GOLDEN) {
        return g_strdup(path);
    }
    g_autofree char *plain = golden_scenario_path(path);
    g_autofree char *packed = g_strconcat(plain, ".zst", NULL);
    if (g_file_test(plain, G_FILE_TEST_IS_REGULAR)) {
        return g_steal_pointer(&plain);
    }
    return g_strdup(g_file_test(packed, G_FILE_TEST_IS_REGULAR) ? packed : path);
}

/* A link to a scenario has a golden of its own, so only the folder's links are resolved. */
static void add_file(Search *search, const char *path)
{
    g_autofree char *file = file_to_check(path);
    if (g_hash_table_add(search->seen, path_in_real_folder(file))) {
        g_ptr_array_add(search->files, g_steal_pointer(&file));
    }
}

static bool add_folder(Search *search, const char *folder, GError **error)
{
    char *real_folder = realpath(folder, NULL);
    if (real_folder && !g_hash_table_add(search->seen, real_folder)) {
        return true;
    }
    g_autoptr(GPtrArray) entries = folder_entries(folder, error);
    bool done = entries != NULL;
    for (size_t index = 0; done && index < entries->len; index++) {
        const char *path = entries->pdata[index];
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            done = add_folder(search, path, error);
        } else if (found_kind(path) != FOUND_NOTHING) {
            add_file(search, path);
        }
    }
    return done;
}

static bool add_path(Search *search, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return add_folder(search, path, error);
    }
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return fail(error, "%s: no such file or folder", path);
    }
    if (found_kind(path) == FOUND_NOTHING) {
        return fail(error, "%s: expected a folder, a .json scenario or a .replay file", path);
    }
    add_file(search, path);
    return true;
}

GPtrArray *check_find(const char *const *paths, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; *paths; paths++) {
        if (!add_path(&(Search){files, seen}, *paths, error)) {
            return NULL;
        }
    }
    paths_sort(files);
    return g_steal_pointer(&files);
}
