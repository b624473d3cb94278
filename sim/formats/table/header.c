#include "sim/formats/table/header.h"

#include "sim/formats/table/sheet.h"

#include <string.h>

enum { MAX_TITLE_LINES = 100, MAX_JUDGED_CELLS = 512 };

/* How much a line, split by one separator, looks like the header. */
typedef struct {
    int expected; /* cells that hold an expected name */
    int names;    /* cells of text; 0 unless a row of about that width follows */
    int numbers;
} Likeness;

char *header_name(Cell cell)
{
    g_autofree char *name = cell_text(cell_trim(cell));
    return g_utf8_make_valid(name, -1);
}

static bool is_expected(Cell cell, const char *const *expected)
{
    g_autofree char *name = expected ? header_name(cell) : NULL;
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
            likeness.expected += is_expected(cell, expected);
        }
    }
    if (likeness.names <= likeness.numbers ||
        !has_row_of_width(splitter, row, row_filled_count(row))) {
        likeness.names = 0;
    }
    return likeness;
}

/* One expected name may be a title's, such as "Time,12:00", so it only adds to the others. */
static int weight(Likeness likeness)
{
    return likeness.expected >= 2 ? MAX_JUDGED_CELLS * likeness.expected + (likeness.names > 0)
                                  : likeness.names + 3 * likeness.expected;
}

static bool is_better(Likeness candidate, Likeness best)
{
    return weight(candidate) > weight(best) ||
           (weight(best) == 0 && best.numbers < 2 && candidate.numbers > best.numbers);
}

/* NumPy writes its header as a comment. */
static const char *skip_comment_sign(const char *line)
{
    const char *text = *line == '#' ? line + 1 + strspn(line + 1, " ") : line;
    return g_ascii_isalpha(*text) ? text : line;
}

/* Spaces separate only where nothing else could, because names and titles hold them too. */
static bool could_separate(char separator, const char *line, size_t length)
{
    return separator == ',' || (memchr(line, separator, length) &&
                                (separator != ' ' || strcspn(line, "\t;|,") >= length));
}

static void try_line(Splitter line, size_t length, Row *row, const char *const *expected,
                     Likeness *best, Splitter *header)
{
    for (const char *separator = "\t;|, "; *separator && length < HEADER_MAX_BYTES; separator++) {
        line.separator = *separator;
        Likeness likeness = could_separate(*separator, line.at, length)
                                ? judge_line(line, row, expected)
                                : (Likeness){0};
        if (is_better(likeness, *best)) {
            *best = likeness;
            *header = line;
        }
    }
}

static bool is_certain(Likeness likeness)
{
    return likeness.expected >= 2 && likeness.names >= 3;
}

Header header_find(Splitter text, const char *const *expected)
{
    Row row = row_new(MAX_JUDGED_CELLS);
    Header header = {text, false};
    Likeness best = {0};
    const char *end = text.at + MIN(text.end - text.at, HEADER_MAX_BYTES);
    for (int lines = 0; lines < MAX_TITLE_LINES && text.at < end && !is_certain(best);
         text.line++) {
        text.at = skip_comment_sign(text.at);
        size_t length = strcspn(text.at, "\r\n");
        if (length > 0) {
            try_line(text, length, &row, expected, &best, &header.splitter);
            lines++;
        }
        text.at = skip_line_end(text.at + length);
    }
    row_free(&row);
    header.has_names = best.expected > 0 || best.names > 1 || best.numbers < 2;
    return header;
}
