/* The values that a study tries. A point of the grid is one value of each axis; points are
 * numbered with the first axis changing slowest. A grid without axes has one point. */
#pragma once

#include "core/model/memory.h"
#include "sim/base/json.h"
#include "sim/formats/scenario/scenario.h"

enum { GRID_MAX_POINTS = 100000 };

typedef struct {
    char *key;
    GPtrArray *texts;  /* as --set takes them */
    GPtrArray *values; /* the same as cJSON */
} GridAxis;

typedef VR_LIST(GridAxis) Grid;

/* Adds an axis without values. */
GridAxis *grid_add_axis(Grid *grid, const char *key);

/* Takes over `value`. */
void axis_add_value(GridAxis *axis, const char *text, cJSON *value);
void axis_add_number(GridAxis *axis, double number);

/* Adds an axis for "KEY=...", and returns what follows the sign; NULL if the key cannot vary. */
const char *grid_add_assignment(Grid *grid, const char *assignment, GError **error);

/* From the NULL-terminated `assignments`, each KEY=a,b,c or KEY=from:to:step. Every value is
 * tried on the scenario. Clear the grid even on failure. */
bool grid_parse(Grid *grid, const char *const *assignments, const Scenario *scenario,
                GError **error);
void grid_clear(Grid *grid);

size_t grid_point_count(const Grid *grid);

/* How far apart two points are that differ by one step along the axis. */
size_t grid_stride(const Grid *grid, size_t axis);

/* Which of an axis's values a point has. */
size_t grid_place(const Grid *grid, size_t point, size_t axis);
const char *grid_text(const Grid *grid, size_t point, size_t axis);

/* Fills one setting for each axis. */
void grid_settings(const Grid *grid, size_t point, Setting *settings);

/* An object with the point's value under each key. */
cJSON *grid_point_json(const Grid *grid, size_t point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, grid_clear)
