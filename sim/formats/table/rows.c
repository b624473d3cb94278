/* Stepping through a table's rows. */
#include "sim/formats/table/sheet.h"

#include <string.h>

enum { MAX_SHOWN_CELL = 60, MIN_TELLING_DECIMALS = 3 };

bool sheet_fail(const Sheet *sheet, int column, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (column == SHEET_NO_COLUMN) {
        return fail(error, "%s: line %zu: %s", sheet->path, sheet->line, cause);
    }
    Cell cell = sheet_cell(sheet, column);
    g_autofree char *shown =
        g_utf8_make_valid(cell.start, (gssize)MIN(cell_length(cell), MAX_SHOWN_CELL));
    return fail(error, "%s: line %zu: %s is \"%s\": %s", sheet->path, sheet->line,
                sheet->names[column], shown, cause);
}

static bool is_unended_log(const Sheet *sheet)
{
    return sheet->is_log && sheet->row.text.end == sheet->splitter.end;
}

bool sheet_drop_if_cut(Sheet *sheet, int column)
{
    if (is_unended_log(sheet) && column == sheet->row.count - 1) {
        sheet->cut_line = sheet->line;
    }
    return sheet->cut_line == sheet->line;
}

/* How many digits follow a decimal mark at the end of the text before `end`. */
static int trailing_decimals(const Sheet *sheet, const char *end)
{
    const char *at = end;
    while (at > sheet->first_row.at && g_ascii_isdigit(at[-1])) {
        at--;
    }
    bool has_mark = at > sheet->first_row.at && at[-1] != sheet->splitter.separator &&
                    (at[-1] == '.' || at[-1] == ',');
    return has_mark ? (int)(end - at) : 0;
}

/* Whether the row's last cell is empty, or has fewer decimals, unlike that of every other row. */
static bool ends_unlike_other_rows(const Sheet *sheet)
{
    const Row *row = &sheet->row;
    bool is_empty = row_filled_count(row) == row->count - 1;
    int decimals = trailing_decimals(sheet, row->text.end);
    int usual = -1;
    for (const char *at = row->text.start - 1; at > sheet->first_row.at; at--) {
        if (!strchr("\r\n", *at) || strchr("\r\n", at[-1])) {
            continue;
        }
        int other = trailing_decimals(sheet, at);
        usual = usual < 0 ? other : usual;
        if (is_empty ? at[-1] == sheet->splitter.separator
                     : other != usual || usual <= decimals || usual < MIN_TELLING_DECIMALS) {
            return false;
        }
    }
    return usual >= 0;
}

/* One letter is a word of its own. */
static bool is_start_of(Cell cell, const char *word)
{
    size_t length = cell_length(cell);
    return length > 1 && length < strlen(word) &&
           g_ascii_strncasecmp(cell.start, word, length) == 0;
}

/* Such as "-", "1.5e", "(1, 2" or "Fal". */
static bool ends_inside_value(const Sheet *sheet)
{
    Cell last = sheet_cell(sheet, sheet->column_count - 1);
    size_t length = cell_length(last);
    double number = 0;
    if (length == 0 || !sheet->row.is_numeric[sheet->column_count - 1]) {
        return false;
    }
    return strchr("+-.,", last.end[-1]) || *last.start == '"' ||
           (strchr("([", *last.start) && !strchr(")]", last.end[-1])) ||
           (strchr("eE", last.end[-1]) &&
            cell_any_number((Cell){last.start, last.end - 1}, &number)) ||
           is_start_of(last, "true") || is_start_of(last, "false");
}

static bool is_cut(const Sheet *sheet)
{
    if (!is_unended_log(sheet) || sheet->column_count == 0) {
        return false;
    }
    return sheet->row.count < sheet->column_count ||
           (sheet->row.count == sheet->column_count &&
            (ends_inside_value(sheet) || ends_unlike_other_rows(sheet)));
}

static bool has_header_width(const Sheet *sheet)
{
    const Row *row = &sheet->row;
    return row->count == sheet->header_width ||
           (row->count >= sheet->column_count && row_filled_count(row) <= sheet->column_count);
}

/* A log's row of units below its header, or its last words, such as "End of recording". */
static bool is_caption(const Sheet *sheet)
{
    Cell text = sheet->row.text;
    if (!sheet->is_log || !sheet->header.start || is_unended_log(sheet)) {
        return false;
    }
    if (text.start == sheet->first_row.at) {
        return strcspn(text.start, "0123456789") >= cell_length(text);
    }
    return sheet->row.count == 1 && sheet->column_count > 1 && !g_ascii_isdigit(*text.start) &&
           text.end + strspn(text.end, "\r\n") >= sheet->splitter.end;
}

/* Empty rows, comments, and the header again where one log was appended to another. */
static bool holds_no_data(const Sheet *sheet)
{
    const Row *row = &sheet->row;
    if (!isnan(row->numbers[0])) {
        return false;
    }
    size_t length = cell_length(row->text);
    return row_filled_count(row) == 0 || is_caption(sheet) ||
           (*row->text.start == '#' && (row->text.start[1] == ' ' || !has_header_width(sheet))) ||
           (length == cell_length(sheet->header) &&
            memcmp(row->text.start, sheet->header.start, length) == 0);
}

static bool check_row(const Sheet *sheet, GError **error)
{
    if (has_header_width(sheet)) {
        return true;
    }
    bool may_be_commas = sheet->splitter.separator == ',' && sheet->row.count > sheet->header_width;
    return sheet_fail(sheet, SHEET_NO_COLUMN, error, "%d cells, but the header has %d%s",
                      sheet->row.count, sheet->column_count,
                      may_be_commas ? "; decimal commas need another separator, or quotes" : "");
}

bool sheet_next(Sheet *sheet, GError **error)
{
    while (sheet->splitter.at < sheet->splitter.end) {
        sheet->line = sheet->splitter.line;
        split_row(&sheet->splitter, &sheet->row);
        if (holds_no_data(sheet)) {
            continue;
        }
        if (is_cut(sheet)) {
            sheet->cut_line = sheet->line;
            return false;
        }
        sheet->failed = !check_row(sheet, error);
        return !sheet->failed;
    }
    return false;
}

void sheet_rewind(Sheet *sheet)
{
    sheet->splitter = sheet->first_row;
    sheet->failed = false;
}

void sheet_skip_to_end(Sheet *sheet)
{
    const char *at = sheet->splitter.end;
    for (int line_ends = 0; at > sheet->splitter.at; at--) {
        line_ends += at[-1] == '\n';
        if (line_ends == 2) {
            break;
        }
    }
    sheet->splitter.at = at;
}
