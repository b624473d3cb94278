#include "sim/study/runs/plan.h"

#include "sim/formats/table/sheet.h"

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

void plan_add_tracks(Plan *plan, const char *pattern, const Scenario *scenario,
                     const TrackFormat *format)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    if (!track_find(pattern, format ? format : scenario_track_format(scenario), paths, &error)) {
        add_trial(plan, pattern, scenario, format)->error = g_strdup(error->message);
    }
    for (guint index = 0; index < paths->len; index++) {
        add_trial(plan, paths->pdata[index], scenario, format);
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
    for (const char *const *pattern = scenario_track_patterns(scenario); *pattern; pattern++) {
        plan_add_tracks(plan, *pattern, scenario, format);
    }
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

static void label_trial(Plan *plan, size_t trial, const GRegex *regex, size_t column, int capture)
{
    if (plan->trials.at[trial].error || design_cell(&plan->design, trial, column)) {
        return;
    }
    const char *track = design_cell(&plan->design, trial, COLUMN_TRACK);
    g_autofree char *path = g_utf8_make_valid(track ? track : "", -1);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *label =
        g_regex_match(regex, path, 0, &match) ? g_match_info_fetch(match, capture) : NULL;
    if (label && *label) {
        design_set_cell_of(&plan->design, trial, column, label);
    } else {
        plan->trials.at[trial].error = g_strdup_printf("%s: --group %s finds no %s in the path",
                                                       path, g_regex_get_pattern(regex),
                                                       (char *)plan->design.columns->pdata[column]);
    }
}

/* NULL if that ( ) has no name. GLib cannot list the names, so they are sought in the text. */
static char *capture_name(const GRegex *regex, int capture)
{
    g_auto(GStrv) words = g_strsplit_set(g_regex_get_pattern(regex), "<>'", -1);
    for (char **word = words; *word; word++) {
        if (g_regex_get_string_number(regex, *word) == capture) {
            return g_strdup(*word);
        }
    }
    return NULL;
}

bool plan_label_by_path(Plan *plan, const char *expression, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(expression, -1);
    g_autoptr(GRegex) regex = g_regex_new(valid, 0, 0, error);
    if (!regex) {
        g_prefix_error(error, "--group: ");
        return false;
    }
    if (g_regex_get_capture_count(regex) == 0) {
        return fail(error, "--group %s: put ( ) around the part that names the player", valid);
    }
    bool has_player = g_regex_get_string_number(regex, "player") > 0;
    for (int capture = 1; capture <= g_regex_get_capture_count(regex); capture++) {
        g_autofree char *name = capture_name(regex, capture);
        if (!name && has_player) {
            continue;
        }
        size_t column = name ? design_column(&plan->design, name) : COLUMN_PLAYER;
        has_player = has_player || !name;
        for (size_t trial = 0; trial < plan->trials.count; trial++) {
            label_trial(plan, trial, regex, column, capture);
        }
    }
    return true;
}

/* COLUMN_PLAYER unless no trial has a player, and a label is what experiments call one. */
static size_t find_people(const Design *design)
{
    static const char *const names[] = {"player", "participant", "participant_id", "participantId",
                                        "ppid",   "subject",     "subject_id",     "subjectId"};
    for (size_t trial = 0; trial < design->trials->len; trial++) {
        if (design_cell(design, trial, COLUMN_PLAYER)) {
            return COLUMN_PLAYER;
        }
    }
    for (size_t column = COLUMN_PLAYER + 1; column < design->columns->len; column++) {
        for (size_t index = 0; index < G_N_ELEMENTS(names); index++) {
            if (sheet_name_is(design->columns->pdata[column], names[index])) {
                return column;
            }
        }
    }
    return COLUMN_PLAYER;
}

/* Many people taken for one would make every interval too narrow. */
static void take_people_as_players(Design *design)
{
    size_t people = find_people(design);
    if (people == COLUMN_PLAYER) {
        return;
    }
    for (size_t trial = 0; trial < design->trials->len; trial++) {
        const char *name = design_cell(design, trial, people);
        design_set_cell_of(design, trial, COLUMN_PLAYER, name ? name : "");
    }
    if (design->by.count == 1 && design->by.at[0] == people) {
        design->by.at[0] = COLUMN_PLAYER;
    }
}

static void group_by_default(Plan *plan)
{
    Design *design = &plan->design;
    for (size_t trial = 0; design->by.count == 0 && trial < plan->trials.count; trial++) {
        if (design_cell(design, trial, COLUMN_PLAYER)) {
            *VR_APPEND(design->by) =
                plan->trials.at[trial].player ? design_column(design, "group") : COLUMN_PLAYER;
        }
    }
}

bool plan_finish(Plan *plan, GError **error)
{
    take_people_as_players(&plan->design);
    group_by_default(plan);
    for (size_t trial = 0; trial < plan->trials.count; trial++) {
        if (!plan->trials.at[trial].error) {
            return true;
        }
    }
    return fail(error, "%s", plan->trials.at[0].error);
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
