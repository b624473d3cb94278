#include "sim/study/single/playlist.h"

#include "sim/base/paths.h"
#include "sim/formats/players.h"

#include <string.h>

static size_t shared_folder_length(const GPtrArray *paths)
{
    g_autofree char *first = g_canonicalize_filename(paths->pdata[0], NULL);
    size_t length = strlen(first);
    for (size_t index = 0; index < paths->len; index++) {
        g_autofree char *path = g_canonicalize_filename(paths->pdata[index], NULL);
        while (length > 0 &&
               (!G_IS_DIR_SEPARATOR(first[length - 1]) || strncmp(first, path, length) != 0)) {
            length--;
        }
    }
    return length;
}

static bool find_tracks(Playlist *list, const char *const *patterns, GError **error)
{
    for (; *patterns; patterns++) {
        if (!track_find(*patterns, list->format, list->paths, error)) {
            return false;
        }
    }
    g_autoptr(GHashTable) seen = path_set_new();
    paths_drop_seen(list->paths, seen); /* Two patterns may name one file. */
    list->shared_length = shared_folder_length(list->paths);
    return true;
}

bool playlist_find(Playlist *list, const Scenario *scenario, const char *pattern,
                   const TrackFormat *format, GPtrArray *warnings, GError **error)
{
    const char *const given[] = {pattern, NULL};
    const char *const *patterns = pattern ? given : scenario_track_patterns(scenario);
    *list = (Playlist){.scenario = scenario,
                       .format = format ? format : scenario_track_format(scenario),
                       .paths = g_ptr_array_new_with_free_func(g_free),
                       .players = *patterns ? g_ptr_array_new()
                                            : players_list(scenario, format, warnings, error)};
    return *patterns ? find_tracks(list, patterns, error) : list->players != NULL;
}

void playlist_clear(Playlist *list)
{
    g_clear_pointer(&list->paths, g_ptr_array_unref);
    g_clear_pointer(&list->players, g_ptr_array_unref);
}

char *playlist_name(const Playlist *list, size_t index)
{
    if (list->players->len > 0) {
        return g_strdup(((const Player *)list->players->pdata[index])->name);
    }
    g_autofree char *path = g_canonicalize_filename(list->paths->pdata[index], NULL);
    return g_utf8_make_valid(path + list->shared_length, -1);
}
