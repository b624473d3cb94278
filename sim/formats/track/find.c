#include "sim/formats/track/find.h"

#include "sim/base/paths.h"
#include "sim/formats/track/format.h"
#include "sim/formats/track/recognise/names.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    const TrackFormat *format;
    GPtrArray *paths;
    GHashTable *seen; /* folders, so that a link to a parent ends */
} Search;

static bool is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

/* In any letter case, and whether or not the file is compressed. */
static bool name_fits(const char *path, const char *pattern)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *lower_name = g_ascii_strdown(name, -1);
    g_autofree char *plain = g_ascii_strdown(pattern, -1);
    g_autofree char *compressed = g_strconcat(plain, ".zst", NULL);
    return g_pattern_match_simple(plain, lower_name) ||
           g_pattern_match_simple(compressed, lower_name);
}

static bool is_plainly_no_recording(const char *path)
{
    static const char *const patterns[] = {
        "*.json",    "*.jsonl",     "*.md",    "*.replay",    "*.html",       "*.meta",
        "*.pdf",     "*.png",       "*.jpg",   "*.mp4",       "*.py",         "*.ipynb",
        "readme",    "readme.txt",  "licen?e", "licen?e.txt", "licen?es.txt", "copying",
        "thumbs.db", "desktop.ini", "~$*"};
    for (size_t index = 0; index < G_N_ELEMENTS(patterns); index++) {
        if (name_fits(path, patterns[index])) {
            return true;
        }
    }
    return false;
}

/* An empty `folder` is the working directory. */
GPtrArray *find_entries(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) all = folder_entries(folder, error);
    if (!all) {
        return NULL;
    }
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    for (guint index = 0; index < all->len; index++) {
        if (!is_plainly_no_recording(all->pdata[index])) {
            g_ptr_array_add(entries, g_steal_pointer(&all->pdata[index]));
        }
    }
    return entries;
}

char *find_file_of_track(const char *track, const char *pattern, GError **error)
{
    g_autofree char *folder = is_folder(track) ? g_strdup(track) : g_path_get_dirname(track);
    g_autofree char *path = g_build_filename(folder, pattern, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return g_steal_pointer(&path);
    }
    g_autoptr(GPtrArray) entries = find_entries(folder, error);
    const char *found = NULL;
    size_t count = 0;
    for (guint index = 0; entries && index < entries->len; index++) {
        if (name_fits(entries->pdata[index], pattern)) {
            found = entries->pdata[index];
            count++;
        }
    }
    if (entries && count != 1) {
        fail(error, "%s: the format needs one file \"%s\" there, but it has %zu", folder, pattern,
             count);
    }
    return count == 1 ? g_strdup(found) : NULL;
}

static bool is_new_folder(Search *search, const char *folder)
{
    GStatBuf status;
    if (g_stat(*folder ? folder : ".", &status) != 0 || status.st_ino == 0) {
        return true;
    }
    return g_hash_table_add(search->seen, g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev,
                                                          (uintmax_t)status.st_ino));
}

/* `folder` and every folder below it. */
static bool add_folders(Search *search, const char *folder, GPtrArray *folders, GError **error)
{
    g_hash_table_remove_all(search->seen);
    is_new_folder(search, folder);
    guint next = folders->len;
    g_ptr_array_add(folders, g_strdup(folder));
    for (; next < folders->len; next++) {
        g_autoptr(GPtrArray) entries = find_entries(folders->pdata[next], error);
        if (!entries) {
            return false;
        }
        for (guint index = 0; index < entries->len; index++) {
            if (is_folder(entries->pdata[index]) && is_new_folder(search, entries->pdata[index])) {
                g_ptr_array_add(folders, g_strdup(entries->pdata[index]));
            }
        }
    }
    return true;
}

/* One file of the head beside one of a hand makes one recording, even without a format. */
static bool is_one_recording(const GPtrArray *entries)
{
    enum { MAX_FILES = 16 };
    int files[VR_DEVICE_COUNT] = {0};
    for (guint index = 0; entries->len <= MAX_FILES && index < entries->len; index++) {
        int device = device_of_file(entries->pdata[index]);
        if (device != UNSAID && !is_folder(entries->pdata[index])) {
            files[device]++;
        }
    }
    return files[VR_HEAD] == 1 && MAX(files[VR_LEFT], files[VR_RIGHT]) == 1;
}

static bool add_tracks_in(Search *search, const char *folder, GError **error)
{
    const char *folder_file = track_format_folder_file(search->format);
    const char *match = search->format && search->format->match ? search->format->match : "*";
    g_autoptr(GPtrArray) entries = find_entries(folder, error);
    if (entries && !search->format && is_one_recording(entries)) {
        g_ptr_array_add(search->paths, g_strdup(folder));
        return true;
    }
    for (guint index = 0; entries && index < entries->len; index++) {
        const char *path = entries->pdata[index];
        if (name_fits(path, folder_file ? folder_file : match) && !is_folder(path)) {
            g_ptr_array_add(search->paths, g_strdup(folder_file ? folder : path));
        }
    }
    return entries != NULL;
}

static bool add_tracks(Search *search, const char *path, GError **error)
{
    if (!is_folder(path)) {
        g_ptr_array_add(search->paths, g_strdup(path));
        return true;
    }
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    bool is_added = add_folders(search, path, folders, error);
    for (guint index = 0; is_added && index < folders->len; index++) {
        is_added = add_tracks_in(search, folders->pdata[index], error);
    }
    return is_added;
}

/* Adds what one step of a pattern stands for in `folder`. "**" is any depth of folders. */
static void add_matches(Search *search, const char *folder, const char *step, GPtrArray *matches)
{
    if (strcmp(step, "**") == 0) {
        add_folders(search, folder, matches, NULL);
        return;
    }
    g_autofree char *literal = g_build_filename(folder, step, NULL);
    if (g_file_test(literal, G_FILE_TEST_EXISTS)) {
        g_ptr_array_add(matches, g_steal_pointer(&literal));
        return;
    }
    g_autoptr(GPtrArray) entries = strpbrk(step, "*?") ? find_entries(folder, NULL) : NULL;
    for (guint index = 0; entries && index < entries->len; index++) {
        g_autofree char *name = g_path_get_basename(entries->pdata[index]);
        if (g_pattern_match_simple(step, name)) {
            g_ptr_array_add(matches, g_strdup(entries->pdata[index]));
        }
    }
}

static GPtrArray *expand_pattern(Search *search, const char *pattern)
{
    const char *relative = g_path_is_absolute(pattern) ? g_path_skip_root(pattern) : pattern;
    g_auto(GStrv) steps = g_strsplit_set(relative, "/" G_DIR_SEPARATOR_S, -1);
    GPtrArray *matches = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(matches, g_strndup(pattern, (size_t)(relative - pattern)));
    for (char **step = steps; *step; step++) {
        g_autoptr(GPtrArray) folders = matches;
        matches = g_ptr_array_new_with_free_func(g_free);
        for (guint index = 0; index < folders->len; index++) {
            add_matches(search, folders->pdata[index], *step, matches);
        }
    }
    return matches;
}

bool track_find(const char *pattern, const TrackFormat *format, GPtrArray *paths, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {format, found, seen};
    g_autoptr(GPtrArray) matches = expand_pattern(&search, pattern);
    for (guint index = 0; index < matches->len; index++) {
        if (!add_tracks(&search, matches->pdata[index], error)) {
            return false;
        }
    }
    paths_sort(found);
    for (guint index = 0; index < found->len; index++) {
        if (index == 0 || !g_str_equal(found->pdata[index - 1], found->pdata[index])) {
            g_ptr_array_add(paths, g_strdup(found->pdata[index]));
        }
    }
    return found->len > 0 || fail(error, "%s: %s", pattern,
                                  matches->len ? "no track is in it" : "no such file or folder");
}
