/* Who played each trial of a plan, and in which group it is. */
#include "sim/formats/table/sheet.h"
#include "sim/study/runs/plan.h"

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
