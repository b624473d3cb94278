#include "sim/report/study/rows.h"

#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/study/results/pool_json.h"

/* Every name that an output gives to something else. */
static cJSON *taken_names(void)
{
    g_autoptr(GString) others = g_string_new("params,groups,warnings,partial,");
    attempt_write_header(others);
    g_auto(GStrv) list = g_strsplit_set(others->str, ",\n", -1);
    cJSON *names = pool_names_json();
    for (char **name = list; *name; name++) {
        cJSON_AddNullToObject(names, *name);
    }
    return names;
}

static char *free_title(const cJSON *taken, const char *prefix, const char *name)
{
    return g_strconcat(json_member(taken, name) ? prefix : "", name, NULL);
}

Titles titles_of(const Design *design)
{
    g_autoptr(cJSON) taken = taken_names();
    Titles titles = {design, g_new0(char *, design->columns->len + 1),
                     g_new0(char *, design->grid.count + 1)};
    for (guint column = 0; column < design->columns->len; column++) {
        titles.columns[column] = free_title(taken, "trial.", design->columns->pdata[column]);
    }
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        titles.axes[axis] = free_title(taken, "params.", design->grid.at[axis].key);
    }
    return titles;
}

void titles_clear(Titles *titles)
{
    g_strfreev(titles->columns);
    g_strfreev(titles->axes);
}

static void add_cell(cJSON *json, const Titles *titles, size_t trial, size_t column)
{
    json_add_text(json, titles->columns[column], design_cell(titles->design, trial, column));
}

/* A column that is itself called "group" says the same if it is the only one. */
static void add_group(cJSON *json, const Titles *titles, const Pool *pool)
{
    const Design *design = titles->design;
    g_autofree char *name = design_group_name(design, pool->trial);
    json_add_text(json, "group", name);
    for (const size_t *column = design->by.at; column < design->by.at + design->by.count;
         column++) {
        if (!g_str_equal(titles->columns[*column], "group")) {
            add_cell(json, titles, pool->trial, *column);
        } else if (design->by.count > 1) {
            json_add_text(json, "trial.group", design_cell(design, pool->trial, *column));
        }
    }
    pool_add_json(json, pool);
}

cJSON *groups_json(const Titles *titles, const Block *block)
{
    cJSON *groups = cJSON_CreateArray();
    for (size_t index = 0; index < block->groups.count; index++) {
        add_group(json_append_object(groups), titles, &block->groups.at[index]);
    }
    return groups;
}

static cJSON *start_row(const Design *design, size_t point)
{
    cJSON *json = cJSON_CreateObject();
    if (design_is_sweep(design)) {
        cJSON_AddItemToObject(json, "params", grid_point_json(&design->grid, point));
    }
    return json;
}

static cJSON *make_point_row(const Rows *rows, size_t index)
{
    const Block *block = &rows->results->blocks.at[index];
    cJSON *json = start_row(rows->results->design, block->point);
    pool_add_json(json, &block->total);
    return json;
}

static cJSON *make_point_row_with_groups(const Rows *rows, size_t index)
{
    cJSON *json = make_point_row(rows, index);
    cJSON_AddItemToObject(json, "groups",
                          groups_json(rows->titles, &rows->results->blocks.at[index]));
    return json;
}

static cJSON *make_track_row(const Rows *rows, size_t index)
{
    const Design *design = rows->results->design;
    StudyRun *run = rows->results->first_runs->pdata[index];
    cJSON *json = cJSON_CreateObject();
    for (guint column = 0; column < design->columns->len; column++) {
        add_cell(json, rows->titles, run->trial, column);
    }
    g_auto(Pool) pool = pool_of_run(design, run);
    pool_add_json(json, &pool);
    if (run->warnings) {
        const char *const *warnings = (const char *const *)run->warnings->pdata;
        cJSON_AddItemToObject(json, "warnings",
                              cJSON_CreateStringArray(warnings, (int)run->warnings->len));
    }
    return json;
}

Rows main_rows(const Titles *titles, const Results *results, bool with_groups)
{
    if (!design_is_sweep(results->design)) {
        return (Rows){titles, results, results->first_runs->len, make_track_row};
    }
    bool has_groups = with_groups && results->design->by.count > 0;
    return (Rows){titles, results, results->blocks.count,
                  has_groups ? make_point_row_with_groups : make_point_row};
}

static size_t most_groups(const Results *results)
{
    size_t most = 0;
    for (size_t index = 0; index < results->blocks.count; index++) {
        most = MAX(most, results->blocks.at[index].groups.count);
    }
    return most;
}

/* NULL where a point lacks a group that others have. */
static cJSON *make_group_row(const Rows *rows, size_t index)
{
    size_t width = rows->count / rows->results->blocks.count;
    const Block *block = &rows->results->blocks.at[index / width];
    if (index % width >= block->groups.count) {
        return NULL;
    }
    cJSON *json = start_row(rows->results->design, block->point);
    add_group(json, rows->titles, &block->groups.at[index % width]);
    return json;
}

Rows group_rows(const Titles *titles, const Results *results)
{
    return (Rows){titles, results, results->blocks.count * most_groups(results), make_group_row};
}

static cJSON *make_player_row(const Rows *rows, size_t index)
{
    const Pool *pool = &rows->results->blocks.at[0].players.at[index];
    cJSON *json = cJSON_CreateObject();
    add_cell(json, rows->titles, pool->trial, COLUMN_PLAYER);
    pool_add_json(json, pool);
    return json;
}

Rows player_rows(const Titles *titles, const Results *results)
{
    return (Rows){titles, results, results->blocks.at[0].players.count, make_player_row};
}

static cJSON *failure_json(const Design *design, const StudyRun *run)
{
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "track", design_cell(design, run->trial, COLUMN_TRACK));
    json_add_text(json, "error", run->error);
    return json;
}

static cJSON *make_failure_row(const Rows *rows, size_t index)
{
    return failure_json(rows->results->design, rows->results->failed->pdata[index]);
}

Rows failure_rows(const Titles *titles, const Results *results)
{
    return (Rows){titles, results, results->failed->len, make_failure_row};
}

cJSON *failures_json(const Design *design, const GPtrArray *failed)
{
    cJSON *list = cJSON_CreateArray();
    for (guint index = 0; index < failed->len; index++) {
        cJSON_AddItemToArray(list, failure_json(design, failed->pdata[index]));
    }
    return list;
}

cJSON *best_point_json(const Results *results)
{
    size_t best = results_best(results);
    return best == SIZE_MAX
               ? cJSON_CreateNull()
               : grid_point_json(&results->design->grid, results->blocks.at[best].point);
}
