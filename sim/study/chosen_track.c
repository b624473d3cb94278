#include "sim/study/chosen_track.h"

#include "sim/formats/players.h"

static void warn_of_missing_hands(const ChosenTrack *chosen)
{
    const VrScene *scene = scenario_scene(chosen->scenario);
    for (int index = 0; index < scene->item_count; index++) {
        const VrItemSpec *item = &scene->items[index];
        if (item->held_by != VR_NO_HAND && !vr_track_has(chosen->track, item->held_by)) {
            g_ptr_array_add(chosen->warnings,
                            g_strdup_printf("%s: it has no %s hand, so \"%s\" is left out",
                                            chosen->path, vr_device_names[item->held_by],
                                            item->id));
        }
    }
}

static bool read_first(ChosenTrack *chosen, const char *pattern, const TrackFormat *format,
                       bool warn_of_others, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (!track_find(pattern, format, paths, error)) {
        return false;
    }
    chosen->path = g_strdup(paths->pdata[0]);
    g_ptr_array_add(chosen->inputs, g_strdup(chosen->path));
    if (warn_of_others && paths->len > 1) {
        g_ptr_array_add(chosen->warnings,
                        g_strdup_printf("%s: only the first of its %u tracks is played; "
                                        "vrsim batch plays them all",
                                        pattern, paths->len));
    }
    chosen->track = track_read(chosen->path, format, chosen->warnings, error);
    if (chosen->track) {
        warn_of_missing_hands(chosen);
    }
    return chosen->track != NULL;
}

/* A scenario without players gets a track without samples. */
static bool make_first(ChosenTrack *chosen, const Scenario *scenario, const TrackFormat *format,
                       GError **error)
{
    g_autoptr(GPtrArray) players = players_list(scenario, format, chosen->warnings, error);
    if (players && players->len > 0) {
        const Player *player = players->pdata[0];
        for (const char *const *path = player_files(player); *path; path++) {
            g_ptr_array_add(chosen->inputs, g_strdup(*path));
        }
        chosen->player = g_strdup(player->name);
        chosen->scenario = player_scenario(player, scenario);
        chosen->track = player_track(player, chosen->scenario, error);
    } else if (players) {
        chosen->scenario = scenario_copy(scenario);
        chosen->track = vr_track_new(0);
    }
    return chosen->track != NULL;
}

ChosenTrack chosen_track_new(void)
{
    return (ChosenTrack){.inputs = g_ptr_array_new_with_free_func(g_free),
                         .warnings = g_ptr_array_new_with_free_func(g_free)};
}

bool choose_track(ChosenTrack *chosen, const Scenario *scenario, const char *pattern,
                  const TrackFormat *format, GError **error)
{
    *chosen = chosen_track_new();
    const char *first = pattern ? pattern : scenario_track_patterns(scenario)[0];
    if (!first) {
        return make_first(chosen, scenario, format, error);
    }
    chosen->scenario = scenario_copy(scenario);
    return read_first(chosen, first, format ? format : scenario_track_format(scenario),
                      pattern != NULL, error);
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
