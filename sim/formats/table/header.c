#include "sim/formats/table/header.h"

#include "sim/formats/table/sheet.h"

#include <string.h>

enum { MAX_TITLE_LINES = 100, MAX_TITLE_BYTES = 1 << 20, MAX_JUDGED_CELLS = 512 };

/* How much a line, split by one separator, looks like the header. */
typedef struct {
    int expected; /* cells that hold an expected name */
    int names;    /* cells of text; 0 unless a row of about that width follows */
    int numbers;
} Likeness;

char *header_name(Cell cell, int column)
{
    cell = cell_trim(cell);
    if (column == 0 && cell_length(cell) > 1 && *cell.start == '#') {
        cell = cell_trim((Cell){cell.start + 1, cell.end});
    }
    g_autofree char *name = cell_text(cell);
    return g_utf8_make_valid(name, -1);
}

static bool is_expected(Cell cell, int column, const char *const *expected)
{
    g_autofree char *name = expected ? header_name(cell, column) : NULL;
    while (expected && *expected && !sheet_name_is(name, *expected)) {
        expected++;
    }
    return expected && *expected;
}

static bool has_row_of_width(Splitter splitter, Row *row, int width)
{
    for (int tries = 0; tries < MAX_TITLE_LINES && splitter.at < splitter.end; tries++) {
        split_row(&splitter, row);
        if (row_filled_count(row) > 0 && *row->text.start != '#') {
            return row->count >= width;
        }
    }
    return true;
}

static Likeness judge_line(Splitter splitter, Row *row, const char *const *expected)
{
    Likeness likeness = {0};
    split_row(&splitter, row);
    for (int column = 0; column < row_stored_count(row); column++) {
        Cell cell = cell_trim(row->cells[column]);
        double number = 0;
        if (cell_any_number(cell, &number)) {
            likeness.numbers++;
        } else if (cell_length(cell) > 0 && !g_ascii_isdigit(*cell.start)) {
            likeness.names++;
            likeness.expected += is_expected(cell, column, expected);
        }
    }
    if (likeness.names <= likeness.numbers ||
        !has_row_of_width(splitter, row, row_filled_count(row))) {
        likeness.names = 0;
    }
    return likeness;
}

static bool is_better(Likeness candidate, Likeness best)
{
    if (candidate.expected != best.expected) {
        return candidate.expected > best.expected;
    }
    if (candidate.names != best.names) {
        return candidate.names > best.names && (best.expected == 0 || best.names == 0);
    }
    return best.names == 0 && best.expected == 0 && best.numbers < 2 &&
           candidate.numbers > best.numbers;
}

static size_t line_length(const char *line)
{
    return strcspn(line, "\r\n");
}

/* Spaces separate only where nothing else could, because names and titles hold them too. */
static bool could_separate(char separator, const char *line, size_t length)
{
    return separator == ',' || (memchr(line, separator, length) &&
                                (separator != ' ' || strcspn(line, "\t;|,") >= length));
}

Header header_find(Splitter text, const char *const *expected)
{
    Row row = row_new(MAX_JUDGED_CELLS);
    Header header = {text, false};
    Likeness best = {0};
    const char *first = text.at;
    for (int lines = 0; lines < MAX_TITLE_LINES && text.at - first < MAX_TITLE_BYTES && *text.at &&
                        (best.expected < 2 || best.names < 3);) {
        size_t length = line_length(text.at);
        for (const char *separator = "\t;|, "; *separator && length < MAX_TITLE_BYTES;
             separator++) {
            text.separator = *separator;
            Likeness likeness = could_separate(*separator, text.at, length)
                                    ? judge_line(text, &row, expected)
                                    : (Likeness){0};
            if (is_better(likeness, best)) {
                best = likeness;
                header.splitter = text;
            }
        }
        lines += length > 0;
        text.at += length + (text.at[length] != '\0');
        text.at += text.at[-1] == '\r' && *text.at == '\n';
        text.line++;
    }
    row_free(&row);
    header.has_names = best.expected > 0 || best.names > 1 || best.numbers < 2;
    return header;
}
