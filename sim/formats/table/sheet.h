/* A text table as people save it: with any common separator, either decimal mark, quotes, spaces,
 * empty rows, comments, and a title above the header.
 *
 *     g_autoptr(Sheet) sheet = sheet_open(path, &options, error);
 *     while (sheet_next(sheet, error)) {
 *         ... sheet_number(), sheet_text() ...
 *     }
 *     ... then sheet->failed tells an error from the end ...
 */
#pragma once

#include "sim/base/error.h"
#include "sim/formats/table/split.h"

#include <math.h>

enum { SHEET_NO_COLUMN = -1, SHEET_MAX_COLUMNS = 10000, SHEET_MAX_LINES = 25000000 };
#define SHEET_MAX_BYTES ((size_t)4000 << 20U)

typedef struct {
    const char *const *expected; /* names that mark the header; NULL-terminated, or NULL */
    bool is_log;                 /* so a last line that was cut off is dropped, and no error */
} SheetOptions;

typedef struct {
    char *path;
    char **names; /* NULL-terminated; "1", "2", ... if there is no header */
    int column_count;
    size_t line;     /* of the current row, from 1 */
    size_t cut_line; /* the last line, once it was dropped; else 0 */
    bool failed;

    /* The rest is the reader's own. */
    GBytes *text;
    Cell header;
    int header_width; /* with the unnamed cells that a trailing separator makes */
    Splitter splitter, first_row;
    Row row;
    bool is_log;
} Sheet;

Sheet *sheet_open(const char *path, const SheetOptions *options, GError **error);

/* Of what input_read gave. */
Sheet *sheet_from_bytes(GBytes *bytes, const char *path, const SheetOptions *options,
                        GError **error);
void sheet_free(Sheet *sheet);

/* Letter case does not count, and a space or hyphen is as good as an underscore. */
bool sheet_name_is(const char *name, const char *wanted);

/* The first column of that name, or SHEET_NO_COLUMN. */
int sheet_find(const Sheet *sheet, const char *name);

/* The same, but it is an error if there is none, or more than one. "1", "2" and so on go by place.
 */
bool sheet_require(const Sheet *sheet, const char *name, int *column, GError **error);

/* Only for speed: such a column is parsed while its row is split. */
void sheet_expect_numbers(Sheet *sheet, int column);

/* Moves to the next row. False at the end, and on an error, which sets `failed`. */
bool sheet_next(Sheet *sheet, GError **error);
void sheet_rewind(Sheet *sheet);

/* Makes sheet_next give the last line that surely is whole. Its `line` is then not known. */
void sheet_skip_to_end(Sheet *sheet);

/* Its text with only about `count` lines below the header, evenly spread, for sheet_from_bytes. */
GBytes *sheet_thinned(const Sheet *sheet, size_t count);

/* Drops the current row if the end of a log may have cut the cell of `column` short. */
bool sheet_drop_if_cut(Sheet *sheet, int column);

/* Fails with the file, the current line and, unless it is SHEET_NO_COLUMN, the column and cell. */
bool sheet_fail(const Sheet *sheet, int column, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Without the spaces and quotes around it. */
static inline Cell sheet_cell(const Sheet *sheet, int column)
{
    return cell_trim(sheet->row.cells[column]);
}

/* The same as UTF-8, to g_free; NULL with an error if it is not that. */
char *sheet_text(const Sheet *sheet, int column, GError **error);

bool sheet_parse_number(Sheet *sheet, int column, double *number, GError **error);

/* NaN for a cell without a value: empty, or NaN, NULL, NA and the like. It may be infinite. */
static inline bool sheet_number(Sheet *sheet, int column, double *number, GError **error)
{
    *number = sheet->row.numbers[column];
    return !isnan(*number) || sheet_parse_number(sheet, column, number, error);
}

/* `count` numbers in one cell, such as "(1, 2, 3)" or "X=1 Y=2 Z=3"; all NaN without a value. */
bool sheet_vector(const Sheet *sheet, int column, double *numbers, int count, GError **error);

/* From 0.5 up, or a word such as "true", "yes" or "pressed". Without a value, `flag` is kept. */
bool sheet_flag(Sheet *sheet, int column, bool *flag, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)
