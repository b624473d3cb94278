/* Cutting a table's text into rows and cells. Nearly all of a track's loading time is spent here.
 */
#pragma once

#include "sim/formats/table/cell.h"

typedef struct {
    const char *at;    /* the next row */
    const char *end;   /* where only NULs follow, at least one */
    size_t line;       /* of `at` */
    char separator;    /* a space stands for any run of blanks */
    char decimal_mark; /* NUL until a cell shows it */
} Splitter;

typedef struct {
    Cell *cells;
    double *numbers; /* of the cells that are plain decimals in a numeric column; else NaN */
    bool *is_numeric;
    int capacity; /* further cells are only counted */
    int count;    /* of all cells */
    bool surplus; /* one of the further cells is not empty */
    Cell text;    /* without its line end */
} Row;

Row row_new(int capacity);
void row_free(Row *row);

static inline const char *skip_line_end(const char *at)
{
    return at + (*at != '\0') + (at[0] == '\r' && at[1] == '\n');
}

/* Splits the next line, or several if a quoted cell spans them. */
void split_row(Splitter *splitter, Row *row);

static inline int row_stored_count(const Row *row)
{
    return row->count < row->capacity ? row->count : row->capacity;
}

/* The number of cells up to the last one that is not empty. */
int row_filled_count(const Row *row);
