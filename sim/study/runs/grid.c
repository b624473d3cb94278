#include "sim/study/runs/grid.h"

#include "sim/formats/players.h"
#include "sim/study/runs/decimals.h"

#include <stdlib.h>
#include <string.h>

/* A last value that misses `to` by this share of a step, as 3 * (1 / 3.0) may, still counts. */
#define STEP_SLACK 1e-9

GridAxis *grid_add_axis(Grid *grid, const char *key)
{
    GridAxis *axis = VR_APPEND(*grid);
    *axis = (GridAxis){g_strdup(key), g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func((GDestroyNotify)cJSON_Delete)};
    return axis;
}

void axis_add_value(GridAxis *axis, const char *text, cJSON *value)
{
    g_ptr_array_add(axis->texts, g_strdup(text));
    g_ptr_array_add(axis->values, value);
}

void axis_add_number(GridAxis *axis, double number)
{
    g_autofree char *text = decimal_text(number);
    axis_add_value(axis, text, cJSON_CreateNumber(number));
}

static bool check_key(const Grid *grid, const char *key, GError **error)
{
    for (size_t axis = 0; axis < grid->count; axis++) {
        if (g_str_equal(grid->at[axis].key, key)) {
            return fail(error, "--vary %s is given twice", key);
        }
    }
    return !players_listed_by(key) ||
           fail(error, "--vary %s: it decides who the players are; make a group for each value",
                key);
}

const char *grid_add_assignment(Grid *grid, const char *assignment, GError **error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        fail(error, "--vary %s: expected KEY=VALUES", assignment);
        return NULL;
    }
    g_autofree char *key = g_strstrip(g_strndup(assignment, (size_t)(equals - assignment)));
    return check_key(grid, key, error) && grid_add_axis(grid, key) ? equals + 1 : NULL;
}

static bool has_room(const Grid *grid, double added, GError **error)
{
    double points = grid->at[grid->count - 1].texts->len + added;
    for (size_t axis = 0; axis + 1 < grid->count; axis++) {
        points *= grid->at[axis].texts->len;
    }
    return points <= GRID_MAX_POINTS ||
           fail(error, "that makes more than the limit of %d combinations", GRID_MAX_POINTS);
}

static bool add_range(Grid *grid, const char *text, GError **error)
{
    double range[3];
    if (!decimals_parse(text, range, 3)) {
        return fail(error, "expected a,b,c or from:to:step, with decimal points");
    }
    double steps = range[0] == range[1] ? 0 : (range[1] - range[0]) / range[2];
    if (range[2] == 0 || steps < 0) {
        return fail(error, "a step of %g does not lead from %g to %g", range[2], range[0],
                    range[1]);
    }
    double count = floor(steps + STEP_SLACK) + 1;
    if (!has_room(grid, count, error)) {
        return false;
    }
    for (int step = 0; step < (int)count; step++) {
        axis_add_number(&grid->at[grid->count - 1], decimal_step(range[0], range[2], step));
    }
    return true;
}

static bool add_entry(Grid *grid, const char *text, GError **error)
{
    if (strchr(text, ':')) {
        return add_range(grid, text, error);
    }
    axis_add_value(&grid->at[grid->count - 1], text, NULL);
    return *text ? has_room(grid, 0, error) : fail(error, "a value is empty");
}

static bool parse_axis(Grid *grid, const char *assignment, GError **error)
{
    const char *list = grid_add_assignment(grid, assignment, error);
    if (!list) {
        return false;
    }
    g_auto(GStrv) entries = g_strsplit(*list ? list : " ", ",", -1);
    for (char **entry = entries; *entry; entry++) {
        if (!add_entry(grid, g_strstrip(*entry), error)) {
            g_prefix_error(error, "--vary %s: ", assignment);
            return false;
        }
    }
    return true;
}

/* The scenario says what a value is. A number stays as typed, which an angle read back may not. */
static cJSON *value_in_scenario(const Grid *grid, const Setting *settings, size_t axis,
                                const Scenario *scenario, GError **error)
{
    g_autoptr(Scenario) copy = scenario_copy(scenario);
    if (!scenario_set_all(copy, settings, grid->count, error)) {
        return NULL;
    }
    cJSON *value = scenario_get(copy, settings[axis].key, error);
    double number = 0;
    if (cJSON_IsNumber(value) && decimals_parse(settings[axis].value, &number, 1)) {
        cJSON_SetNumberHelper(value, number);
    }
    return value;
}

static bool try_values(Grid *grid, size_t axis, const Scenario *scenario, GError **error)
{
    Setting *settings = g_new(Setting, grid->count);
    grid_settings(grid, 0, settings);
    GPtrArray *values = grid->at[axis].values;
    bool fits = true;
    for (guint place = 0; fits && place < values->len; place++) {
        settings[axis].value = grid->at[axis].texts->pdata[place];
        cJSON_Delete(values->pdata[place]);
        values->pdata[place] = value_in_scenario(grid, settings, axis, scenario, error);
        fits = values->pdata[place] != NULL;
    }
    g_free(settings);
    g_prefix_error(error, "--vary ");
    return fits;
}

bool grid_parse(Grid *grid, const char *const *assignments, const Scenario *scenario,
                GError **error)
{
    bool is_parsed = true;
    for (; is_parsed && *assignments; assignments++) {
        is_parsed = parse_axis(grid, *assignments, error);
    }
    for (size_t axis = 0; is_parsed && axis < grid->count; axis++) {
        is_parsed = try_values(grid, axis, scenario, error);
    }
    return is_parsed;
}

void grid_clear(Grid *grid)
{
    for (size_t axis = 0; axis < grid->count; axis++) {
        g_free(grid->at[axis].key);
        g_ptr_array_unref(grid->at[axis].texts);
        g_ptr_array_unref(grid->at[axis].values);
    }
    free(grid->at);
    *grid = (Grid){0};
}

size_t grid_point_count(const Grid *grid)
{
    size_t count = 1;
    for (size_t axis = 0; axis < grid->count; axis++) {
        count *= grid->at[axis].texts->len;
    }
    return count;
}

size_t grid_stride(const Grid *grid, size_t axis)
{
    size_t stride = 1;
    for (size_t later = axis + 1; later < grid->count; later++) {
        stride *= grid->at[later].texts->len;
    }
    return stride;
}

size_t grid_place(const Grid *grid, size_t point, size_t axis)
{
    return point / grid_stride(grid, axis) % grid->at[axis].texts->len;
}

const char *grid_text(const Grid *grid, size_t point, size_t axis)
{
    return grid->at[axis].texts->pdata[grid_place(grid, point, axis)];
}

void grid_settings(const Grid *grid, size_t point, Setting *settings)
{
    for (size_t axis = 0; axis < grid->count; axis++) {
        settings[axis] = (Setting){grid->at[axis].key, grid_text(grid, point, axis)};
    }
}

cJSON *grid_point_json(const Grid *grid, size_t point)
{
    cJSON *json = cJSON_CreateObject();
    for (size_t axis = 0; axis < grid->count; axis++) {
        const cJSON *value = grid->at[axis].values->pdata[grid_place(grid, point, axis)];
        cJSON_AddItemToObject(json, grid->at[axis].key, cJSON_Duplicate(value, true));
    }
    return json;
}
