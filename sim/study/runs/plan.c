#include "sim/study/runs/plan.h"

#include "sim/base/paths.h"

#include <stdlib.h>

Plan plan_new(void)
{
    return (Plan){.design = design_new(),
                  .tables = g_ptr_array_new_with_free_func((GDestroyNotify)trial_table_free)};
}

void plan_clear(Plan *plan)
{
    for (size_t trial = 0; trial < plan->trials.count; trial++) {
        g_free(plan->trials.at[trial].error);
    }
    free(plan->trials.at);
    design_clear(&plan->design);
    g_clear_pointer(&plan->tables, g_ptr_array_unref);
    g_clear_pointer(&plan->players, g_ptr_array_unref);
}

static Trial *add_trial(Plan *plan, const char *track, const Scenario *scenario,
                        const TrackFormat *format)
{
    g_ptr_array_add(plan->design.trials, NULL);
    design_set_cell(&plan->design, COLUMN_TRACK, track);
    design_set_cell(&plan->design, COLUMN_PLAYER, "");
    Trial *trial = VR_APPEND(plan->trials);
    *trial =
        (Trial){.scenario = scenario, .format = format ? format : scenario_track_format(scenario)};
    return trial;
}

static void add_unseen_tracks(Plan *plan, const char *pattern, const Scenario *scenario,
                              const TrackFormat *format, GHashTable *seen)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    if (!track_find(pattern, format ? format : scenario_track_format(scenario), paths, &error)) {
        add_trial(plan, pattern, scenario, format)->error = g_strdup(error->message);
    }
    paths_drop_seen(paths, seen);
    for (guint index = 0; index < paths->len; index++) {
        add_trial(plan, paths->pdata[index], scenario, format);
    }
}

void plan_add_tracks(Plan *plan, const char *const *patterns, const Scenario *scenario,
                     const TrackFormat *format)
{
    g_autoptr(GHashTable) seen = path_set_new();
    for (; *patterns; patterns++) {
        add_unseen_tracks(plan, *patterns, scenario, format, seen);
    }
}

static void add_player(Plan *plan, const Player *player, const Scenario *scenario)
{
    add_trial(plan, player->name, scenario, NULL)->player = player;
    design_set_cell(&plan->design, COLUMN_PLAYER, player->name);
    design_set_cell(&plan->design, design_column(&plan->design, "group"), player->group);
}

bool plan_add_own(Plan *plan, const Scenario *scenario, const TrackFormat *format,
                  GPtrArray *warnings, GError **error)
{
    plan_add_tracks(plan, scenario_track_patterns(scenario), scenario, format);
    if (plan->trials.count > 0) {
        return true;
    }
    plan->players = players_list(scenario, format, warnings, error);
    for (guint index = 0; plan->players && index < plan->players->len; index++) {
        add_player(plan, plan->players->pdata[index], scenario);
    }
    if (plan->trials.count == 0) {
        add_trial(plan, "", scenario, format);
    }
    return plan->players != NULL;
}

static bool check_trial(const Trial *trial, GError **error)
{
    g_autoptr(Scenario) scenario = trial_scenario(trial, NULL, 0, error);
    int target = VR_NONE;
    return scenario && trial_intended_target(trial, scenario, &target, error);
}

bool plan_add_row(Plan *plan, const TrialTable *table, const TrialRow *row,
                  const Scenario *scenario, const TrackFormat *format, GError **error)
{
    Trial *trial = add_trial(plan, row->track, scenario, format);
    trial->table = table;
    trial->row = row;
    for (size_t index = 0; table->names[index]; index++) {
        const char *name = table->names[index];
        size_t column = *name ? design_column(&plan->design, name) : COLUMN_TRACK;
        if (column != COLUMN_TRACK) {
            design_set_cell(&plan->design, column, row->cells[index]);
        }
    }
    return check_trial(trial, error);
}

const char *plan_track(const Plan *plan, size_t trial)
{
    return plan->trials.at[trial].player ? NULL : design_cell(&plan->design, trial, COLUMN_TRACK);
}

Scenario *trial_scenario(const Trial *trial, const Setting *settings, size_t count, GError **error)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Setting));
    for (size_t column = 0; trial->row && trial->row->cells[column]; column++) {
        const Setting own = {trial->table->names[column], trial->row->cells[column]};
        if (trial->table->is_setting[column] && *own.value) {
            g_array_append_val(all, own);
        }
    }
    g_array_append_vals(all, settings, (guint)count);
    g_autoptr(Scenario) scenario = scenario_copy(trial->scenario);
    if (all->len > 0 && !scenario_set_all(scenario, (const Setting *)all->data, all->len, error)) {
        return NULL;
    }
    return trial->player ? player_scenario(trial->player, scenario) : g_steal_pointer(&scenario);
}

bool trial_intended_target(const Trial *trial, const Scenario *scenario, int *target,
                           GError **error)
{
    const char *id = trial->row ? trial->row->intended : NULL;
    *target = id ? vr_find_target(scenario_scene(scenario), id) : VR_NONE;
    return !id || *target != VR_NONE ||
           fail(error, "intended: the scenario has no target \"%s\"", id);
}
