#include "sim/commands/choose_runs.h"

#include "sim/commands/misplaced.h"

const Option option_group = {
    .name = "group",
    .kind = OPTION_TEXT,
    .value_name = "REGEX",
    .meaning = "Name each track's player by the first ( ) of this expression in its path; "
               "(?<session>...) makes a column for --by",
};

const Option option_trials = {
    .name = "trials",
    .kind = OPTION_INPUT,
    .value_name = "FILE",
    .meaning = "Take the runs from a table, in place of TRACK; repeatable",
};

const Option option_column = {
    .name = "column",
    .kind = OPTION_TEXT,
    .value_name = "NAME=COLUMN",
    .meaning = "Say what the table calls a column, as in track=file; repeatable",
};

const Option option_by = {
    .name = "by",
    .kind = OPTION_TEXT,
    .value_name = "COLUMN,...",
    .meaning = "Group the runs by these columns of --trials or --group, or by player",
};

static const Scenario *scenario_at(ChosenRuns *chosen, const Command *command, const char *path,
                                   GError **error)
{
    Scenario *scenario = g_hash_table_lookup(chosen->scenarios, path);
    if (!scenario) {
        scenario = load_scenario(command, path, error);
        g_hash_table_insert(chosen->scenarios, g_strdup(path), scenario);
    }
    return scenario;
}

static bool add_table(ChosenRuns *chosen, const Command *command, const char *path, GError **error)
{
    TrialTable *table = trials_read(path, command_values(command, &option_column), error);
    if (!table) {
        return false;
    }
    g_ptr_array_add(chosen->plan.tables, table);
    for (guint index = 0; index < table->rows->len; index++) {
        const TrialRow *row = table->rows->pdata[index];
        const Scenario *scenario = scenario_at(
            chosen, command, row->scenario ? row->scenario : command->arguments[0], error);
        if (!scenario ||
            !plan_add_row(&chosen->plan, table, row, scenario, chosen->format, error)) {
            g_prefix_error(error, "%s: line %zu: ", path, row->line);
            return false;
        }
    }
    return true;
}

static bool add_tables(ChosenRuns *chosen, const Command *command, GError **error)
{
    if (command->argument_count > 1) {
        return fail(error, "both --trials and the track \"%s\" choose the runs; give one of them",
                    command->arguments[1]);
    }
    for (const char *const *path = command_values(command, &option_trials); *path; path++) {
        if (!add_table(chosen, command, *path, error)) {
            return false;
        }
    }
    return true;
}

/* Only files with these names are looked into, so that a study's tracks are read once. */
static void explain_misplaced(Plan *plan, const Verb *verb)
{
    for (size_t trial = 0; trial < plan->trials.count; trial++) {
        const char *path = plan_track(plan, trial);
        g_autoptr(GError) error = NULL;
        if (g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".replay")) {
            explain_no_track(verb, path, &error);
        }
        if (error && !plan->trials.at[trial].error) {
            plan->trials.at[trial].error = g_strdup(error->message);
        }
    }
}

static bool add_trials(ChosenRuns *chosen, const Command *command, GError **error)
{
    const Scenario *scenario = scenario_at(chosen, command, command->arguments[0], error);
    if (!scenario || command_has(command, &option_trials)) {
        return scenario && add_tables(chosen, command, error);
    }
    if (command_has(command, &option_column)) {
        return fail(error, "--column is for the table of --trials, and none is given");
    }
    plan_add_tracks(&chosen->plan, (const char *const *)command->arguments + 1, scenario,
                    chosen->format);
    explain_misplaced(&chosen->plan, command->verb);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    bool is_added = command->argument_count > 1 ||
                    plan_add_own(&chosen->plan, scenario, chosen->format, warnings, error);
    terminal_warn_all(warnings);
    return is_added;
}

static bool arrange_trials(Plan *plan, const Command *command, GError **error)
{
    const char *expression = command_text(command, &option_group);
    bool is_arranged = !expression || plan_label_by_path(plan, expression, error);
    for (const char *const *by = command_values(command, &option_by); is_arranged && *by; by++) {
        is_arranged = design_group_by(&plan->design, *by, error);
    }
    if (!is_arranged || !plan_finish(plan, error)) {
        return false;
    }
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    design_check_names(&plan->design, warnings);
    terminal_warn_all(warnings);
    return true;
}

static bool protect_tracks(const Plan *plan, const Outputs *outputs, GError **error)
{
    for (size_t trial = 0; trial < plan->trials.count; trial++) {
        const char *track = plan_track(plan, trial);
        const Player *player = plan->trials.at[trial].player;
        if ((track && !outputs_protect_folder(outputs, track, error)) ||
            (player && !outputs_protect_all(outputs, player_files(player), error))) {
            return false;
        }
    }
    return true;
}

bool choose_runs(ChosenRuns *chosen, const Command *command, GError **error)
{
    *chosen = (ChosenRuns){.plan = plan_new(),
                           .scenarios = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                              (GDestroyNotify)scenario_free)};
    return load_track_format(command, &chosen->format, error) &&
           add_trials(chosen, command, error) && arrange_trials(&chosen->plan, command, error) &&
           protect_tracks(&chosen->plan, command->outputs, error);
}

void chosen_runs_clear(ChosenRuns *chosen)
{
    plan_clear(&chosen->plan);
    g_clear_pointer(&chosen->scenarios, g_hash_table_unref);
    g_clear_pointer(&chosen->format, track_format_free);
}

bool check_study(const Plan *plan, GError **error)
{
    const Design *design = &plan->design;
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        const char *key = design->grid.at[axis].key;
        if (g_ptr_array_find_with_equal_func(design->columns, key, g_str_equal, NULL)) {
            return fail(error, "--vary %s: the table of --trials sets it too", key);
        }
    }
    return design_run_count(design) <= STUDY_MAX_RUNS ||
           fail(error, "that makes %zu runs; the limit is %d", design_run_count(design),
                STUDY_MAX_RUNS);
}
