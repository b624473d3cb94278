/* A study's rows as JSON objects, made one at a time, as a large study has no room for all. */
#pragma once

#include "sim/study/results/results.h"

/* The names of a design's columns and keys in outputs. One that a figure has already, such as
 * "hits", gets a prefix. */
typedef struct {
    const Design *design;
    char **columns, **axes;
} Titles;

Titles titles_of(const Design *design);
void titles_clear(Titles *titles);

typedef struct Rows Rows;
struct Rows {
    const Titles *titles;
    const Results *results;
    size_t count;
    cJSON *(*make)(const Rows *rows, size_t index); /* NULL is no row */
};

/* A sweep's points, each with its groups if wanted, or a batch's tracks. */
Rows main_rows(const Titles *titles, const Results *results, bool with_groups);

/* Each group at each point. */
Rows group_rows(const Titles *titles, const Results *results);

/* Of a batch. */
Rows player_rows(const Titles *titles, const Results *results);
Rows failure_rows(const Titles *titles, const Results *results);

cJSON *groups_json(const Titles *titles, const Block *block);
cJSON *failures_json(const Design *design, const GPtrArray *failed);

/* The values at a sweep's best point; null if it has none. */
cJSON *best_point_json(const Results *results);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Titles, titles_clear)
