/* A stretch of a table's text, and what it spells. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start, *end;
} Cell;

static inline size_t cell_length(Cell cell)
{
    return (size_t)(cell.end - cell.start);
}

/* Without the spaces and quotes around it. The functions below take such a cell. */
Cell cell_trim(Cell cell);

/* To g_free. A doubled quote becomes one. */
char *cell_text(Cell cell);

/* In any letter case. */
bool cell_is(Cell cell, const char *word);

/* Empty, or one of the words that loggers write for no value. */
bool cell_is_missing(Cell cell);

/* Whether it is a word for on or off, and which. */
bool cell_flag_word(Cell cell, bool *flag);

/* Whether all of it is a number with that decimal mark, or with either. */
bool cell_number(Cell cell, char decimal_mark, double *number);
bool cell_any_number(Cell cell, double *number);

/* How many numbers it lists, of which the first `capacity` are stored; 0 if it is no list. */
int cell_vector(Cell cell, char decimal_mark, double *numbers, int capacity);
