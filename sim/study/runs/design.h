/* What a study's results are laid out by. A trial is one track, or part of one, or one synthetic
 * player; a run is one trial at one point of the grid. Runs are numbered point by point. */
#pragma once

#include "sim/study/runs/grid.h"

enum { STUDY_MAX_RUNS = 20000000 };

/* The first columns of every study. Labels follow. */
enum { COLUMN_TRACK, COLUMN_PLAYER };

typedef struct {
    Grid grid;
    GPtrArray *columns; /* names */
    GPtrArray *trials;  /* for each a string vector, by column, that may end early */
    VR_LIST(size_t) by; /* the columns that make the groups */
    char *metric;       /* what makes a row of a sweep the best */
    bool lowest_is_best;
} Design;

Design design_new(void);
void design_clear(Design *design);

/* The index of the column of that name, which is added if it is new. */
size_t design_column(Design *design, const char *name);

/* Takes the names of the columns, with commas between them. */
bool design_group_by(Design *design, const char *names, GError **error);

/* NULL for an empty cell. */
const char *design_cell(const Design *design, size_t trial, size_t column);

void design_set_cell_of(Design *design, size_t trial, size_t column, const char *text);

/* The same of the last trial. */
void design_set_cell(Design *design, size_t column, const char *text);

/* The cells of the `by` columns, such as "ann/far". To g_free. */
char *design_group_name(const Design *design, size_t trial);

/* Adds a warning for each player or group whose name looks like a slip for another's. */
void design_check_names(const Design *design, GPtrArray *warnings);

static inline bool design_is_sweep(const Design *design)
{
    return design->grid.count > 0;
}

static inline size_t design_run_count(const Design *design)
{
    return grid_point_count(&design->grid) * design->trials->len;
}

/* One of `count` parts of a study. */
typedef struct {
    size_t index, count;
} Shard;

#define WHOLE_STUDY ((Shard){0, 1})

/* Shards take turns at the trials, so that each reads only its own tracks, or at the points if
 * there are more of those. */
size_t shard_of_run(const Design *design, size_t shard_count, size_t run);
size_t shard_run_count(const Design *design, Shard shard);

/* The number of the shard's run at `place` among its own. */
size_t shard_run(const Design *design, Shard shard, size_t place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Design, design_clear)
