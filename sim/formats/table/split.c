#include "sim/formats/table/split.h"

#include "sim/base/number.h"

#include <glib.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* How far a bracket or quote may be from its partner. A stray one then costs next to nothing. */
enum { MAX_BRACKETED_LENGTH = 256, MAX_QUOTED_LENGTH = 65536 };

Row row_new(int capacity)
{
    return (Row){.cells = g_new(Cell, capacity),
                 .numbers = g_new(double, capacity),
                 .is_numeric = g_new0(bool, capacity),
                 .capacity = capacity};
}

void row_free(Row *row)
{
    g_free(row->cells);
    g_free(row->numbers);
    g_free(row->is_numeric);
}

static inline bool ends_line(char character)
{
    return (unsigned char)character <= '\r' &&
           (character == '\n' || character == '\r' || character == '\0');
}

static inline bool ends_cell(char character, char separator)
{
    return character == separator || ends_line(character);
}

static inline const char *append_digits(const char *at, uint64_t *digits)
{
    for (unsigned digit = 0; (digit = (unsigned char)*at - (unsigned)'0') < 10; at++) {
        *digits = 10 * *digits + digit;
    }
    return at;
}

static double long_decimal(const char *start, const char *end, char decimal_mark)
{
    double number = NAN;
    number_parse(start, end, decimal_mark, &number);
    return number;
}

/* Up to 15 digits and their power of ten are both exact, so one division rounds correctly. */
static inline const char *scan_decimal(const char *start, char decimal_mark, double *number)
{
    static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    static const double signs[] = {1, -1};
    bool negative = *start == '-';
    uint64_t digits = 0;
    const char *end = append_digits(start + negative, &digits);
    ptrdiff_t whole = end - start - negative;
    ptrdiff_t decimals = 0;
    if (*end == decimal_mark && decimal_mark) {
        const char *fraction = end + 1;
        end = append_digits(fraction, &digits);
        decimals = end - fraction;
    }
    if (whole == 0) {
        return start;
    }
    if (whole + decimals >= (ptrdiff_t)G_N_ELEMENTS(powers)) {
        *number = long_decimal(start, end, decimal_mark);
        return end;
    }
    *number = (double)(int64_t)digits / powers[decimals] * signs[negative];
    return end;
}

static const char *skip_blanks(const char *at, char separator)
{
    while (*at == ' ' || (*at == '\t' && separator != '\t')) {
        at++;
    }
    return at;
}

/* A quote that does not close at the end of a cell is an ordinary character. */
static const char *skip_quoted(Splitter *splitter, const char *start)
{
    size_t lines = 0;
    for (const char *at = start + 1; *at && at - start < MAX_QUOTED_LENGTH; at++) {
        lines += *at == '\n';
        if (*at == '"' && *++at != '"') {
            if (*at != splitter->separator &&
                !ends_cell(*skip_blanks(at, splitter->separator), splitter->separator)) {
                break;
            }
            splitter->line += lines;
            return at;
        }
    }
    return start;
}

/* Engines print a vector as "(1, 2, 3)", and loggers rarely quote it. */
static const char *skip_bracketed(const char *start)
{
    const char *at = start + 1;
    while (at - start < MAX_BRACKETED_LENGTH && *at && strchr("0123456789+-.,; eENa", *at)) {
        at++;
    }
    return *at == ')' || *at == ']' ? at : start;
}

static inline const char *scan_plain(const char *at, char separator)
{
    while (!ends_cell(*at, separator)) {
        at++;
    }
    return at;
}

/* A cell of any kind, without the blanks before it. */
static Cell scan_cell(Splitter *splitter, const char *at)
{
    const char *start = at = skip_blanks(at, splitter->separator);
    if (*at == '"') {
        at = skip_quoted(splitter, at);
    } else if (*at == '(' || *at == '[') {
        at = skip_bracketed(at);
    }
    return (Cell){start, scan_plain(at, splitter->separator)};
}

/* Returns the end of the line. */
static const char *count_surplus(Splitter *splitter, const char *at, Row *row)
{
    for (bool more = true; more; row->count += row->count < G_MAXINT) {
        Cell cell = scan_cell(splitter, at);
        row->surplus |= cell_length(cell_trim(cell)) > 0;
        more = *cell.end == splitter->separator;
        at = cell.end + more;
    }
    return at;
}

void split_row(Splitter *splitter, Row *row)
{
    const char separator = splitter->separator;
    const char decimal_mark =
        (char)(splitter->decimal_mark == separator ? '\0' : splitter->decimal_mark);
    const Row stored = *row;
    const char *at = splitter->at;
    bool more = true;
    int count = 0;
    for (; more && count < stored.capacity; count++) {
        Cell cell = {at, at};
        double number = NAN;
        if (stored.is_numeric[count]) {
            cell.end = scan_decimal(at, decimal_mark, &number);
        } else if (g_ascii_isalnum(*at) || *at == '-') {
            cell.end = scan_plain(at, separator);
        }
        if (G_UNLIKELY(cell.end == at || !ends_cell(*cell.end, separator))) {
            cell = scan_cell(splitter, at);
            number = NAN;
        }
        stored.cells[count] = cell;
        stored.numbers[count] = number;
        at = cell.end;
        if (*at == separator) {
            at++;
        } else {
            more = false;
        }
    }
    row->count = count;
    row->surplus = false;
    at = more ? count_surplus(splitter, at, row) : at;
    row->text = (Cell){splitter->at, at};
    splitter->at = skip_line_end(at);
    splitter->line++;
}

int row_filled_count(const Row *row)
{
    int count = row->surplus ? row->count : row_stored_count(row);
    while (!row->surplus && count > 0 && cell_length(cell_trim(row->cells[count - 1])) == 0) {
        count--;
    }
    return count;
}
