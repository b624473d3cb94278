#include "sim/study/single/chosen_track.h"

#include "sim/base/warn.h"
#include "sim/formats/players.h"
#include "sim/study/single/missing_hands.h"

static void read_track(ChosenTrack *chosen, const Playlist *list, const char *path, GError **error)
{
    chosen->scenario = scenario_copy(list->scenario);
    chosen->path = g_strdup(path);
    g_ptr_array_add(chosen->inputs, g_strdup(path));
    chosen->track = track_read(path, list->format, chosen->warnings, error);
    if (chosen->track) {
        warn_of_missing_hands(scenario_scene(chosen->scenario), chosen->track, path,
                              chosen->warnings);
    }
}

static void make_track(ChosenTrack *chosen, const Playlist *list, const Player *player,
                       GError **error)
{
    for (const char *const *path = player_files(player); *path; path++) {
        g_ptr_array_add(chosen->inputs, g_strdup(*path));
    }
    chosen->player = g_strdup(player->name);
    chosen->scenario = player_scenario(player, list->scenario);
    chosen->track = player_track(player, chosen->scenario, error);
}

ChosenTrack chosen_track_new(void)
{
    return (ChosenTrack){.inputs = g_ptr_array_new_with_free_func(g_free),
                         .warnings = g_ptr_array_new_with_free_func(g_free)};
}

bool choose_listed(ChosenTrack *chosen, const Playlist *list, size_t index, GError **error)
{
    if (list->paths->len > 0) {
        read_track(chosen, list, list->paths->pdata[index], error);
    } else if (list->players->len > 0) {
        make_track(chosen, list, list->players->pdata[index], error);
    } else {
        chosen->scenario = scenario_copy(list->scenario);
        chosen->track = vr_track_new(0);
    }
    return chosen->track != NULL;
}

bool choose_track(ChosenTrack *chosen, const Scenario *scenario, const char *pattern,
                  const TrackFormat *format, GError **error)
{
    *chosen = chosen_track_new();
    g_auto(Playlist) list = {0};
    if (!playlist_find(&list, scenario, pattern, format, chosen->warnings, error)) {
        return false;
    }
    if (list.paths->len > 1) {
        warn(chosen->warnings,
             "%s: only this first of %u tracks is played; "
             "vrsim batch plays them all",
             (const char *)list.paths->pdata[0], list.paths->len);
    }
    for (size_t index = 1; index < list.paths->len; index++) {
        g_ptr_array_add(chosen->inputs, g_strdup(list.paths->pdata[index]));
    }
    return choose_listed(chosen, &list, 0, error);
}

void chosen_track_clear(ChosenTrack *chosen)
{
    scenario_free(chosen->scenario);
    vr_track_free(chosen->track);
    g_free(chosen->path);
    g_free(chosen->player);
    g_clear_pointer(&chosen->inputs, g_ptr_array_unref);
    g_clear_pointer(&chosen->warnings, g_ptr_array_unref);
}
