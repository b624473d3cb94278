#include "sim/study/chosen_track.h"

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
    chosen->scenario = scenario_copy(scenario);
    const char *first = pattern ? pattern : scenario_track_patterns(scenario)[0];
    if (first) {
        return read_first(chosen, first, format ? format : scenario_track_format(scenario),
                          pattern != NULL, error);
    }
    chosen->track = vr_track_new(0);
    return true;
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
