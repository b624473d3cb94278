/* Opening a table, and its columns. */
#include "sim/formats/table/sheet.h"

#include "sim/base/input.h"
#include "sim/base/suggest.h"
#include "sim/formats/table/header.h"

#include <string.h>

/* A logger that crashed may leave NULs where its last rows should be. */
static Splitter whole_text(GBytes *text)
{
    size_t size = 0;
    const char *start = g_bytes_get_data(text, &size);
    while (size > 0 && start[size - 1] == '\0') {
        size--;
    }
    return (Splitter){.at = start, .end = start + size, .line = 1, .separator = ','};
}

/* It stops counting just past the limit. */
static size_t count_line_ends(const char *at, const char *end)
{
    size_t count = 0;
    for (; count <= SHEET_MAX_LINES && (at = memchr(at, '\n', (size_t)(end - at))); at++) {
        count++;
    }
    return count;
}

static bool check_text(const Sheet *sheet, Splitter text, GError **error)
{
    if (text.at + strspn(text.at, " \t\r\n") == text.end) {
        return fail(error, "%s: the file is empty", sheet->path);
    }
    if (g_str_has_prefix(text.at, "PK\3\4") || g_str_has_prefix(text.at, "\xD0\xCF\x11\xE0")) {
        return fail(error, "%s: it is a workbook or a zip archive; save or unpack it as CSV",
                    sheet->path);
    }
    if (g_str_has_prefix(text.at, "\x1F\x8B")) {
        return fail(error, "%s: it is compressed with gzip; unpack it, or use zstd", sheet->path);
    }
    const char *nul = memchr(text.at, '\0', (size_t)(text.end - text.at));
    if (nul) {
        return fail(
            error,
            "%s: line %zu: a NUL byte: the file is damaged, or no text table; save it as CSV",
            sheet->path, count_line_ends(text.at, nul) + 1);
    }
    return text.end - text.at <= SHEET_MAX_LINES ||
           count_line_ends(text.at, text.end) <= SHEET_MAX_LINES ||
           fail(error, "%s: it has more than the limit of %d lines", sheet->path, SHEET_MAX_LINES);
}

static bool read_header(Sheet *sheet, Header header, GError **error)
{
    if (strcspn(header.splitter.at, "\r\n") >= HEADER_MAX_BYTES) {
        return fail(error, "%s: its first line is longer than the limit of 1 MiB", sheet->path);
    }
    Splitter counter = header.splitter;
    Row uncut = {0};
    split_row(&counter, &uncut);
    if (uncut.count > SHEET_MAX_COLUMNS) {
        return fail(error, "%s: it has more than the limit of %d columns", sheet->path,
                    SHEET_MAX_COLUMNS);
    }
    sheet->header_width = uncut.count;
    sheet->row = row_new(uncut.count);
    sheet->splitter = header.splitter;
    split_row(&sheet->splitter, &sheet->row);
    sheet->column_count = row_filled_count(&sheet->row);
    sheet->names = g_new0(char *, sheet->column_count + 1);
    for (int column = 0; column < sheet->column_count; column++) {
        sheet->names[column] = header.has_names ? header_name(sheet->row.cells[column])
                                                : g_strdup_printf("%d", column + 1);
    }
    sheet->header = header.has_names ? sheet->row.text : (Cell){0};
    sheet->first_row = header.has_names ? sheet->splitter : header.splitter;
    sheet->line = header.splitter.line;
    sheet_rewind(sheet);
    return true;
}

Sheet *sheet_from_bytes(GBytes *bytes, const char *path, const SheetOptions *options,
                        GError **error)
{
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->path = g_strdup(path);
    sheet->is_log = options->is_log;
    sheet->text = input_as_text(bytes, path, error);
    Splitter text = sheet->text ? whole_text(sheet->text) : (Splitter){0};
    if (!text.at || !check_text(sheet, text, error) ||
        !read_header(sheet, header_find(text, options->expected), error)) {
        sheet_free(sheet);
        return NULL;
    }
    return sheet;
}

Sheet *sheet_open(const char *path, const SheetOptions *options, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, SHEET_MAX_BYTES, error);
    return bytes ? sheet_from_bytes(bytes, path, options, error) : NULL;
}

GBytes *sheet_thinned(const Sheet *sheet, size_t count)
{
    const char *start = g_bytes_get_data(sheet->text, NULL);
    const char *at = sheet->first_row.at;
    const char *end = sheet->first_row.end;
    size_t stride = (size_t)(end - at) / count;
    GString *text = g_string_new_len(start, at - start);
    while ((size_t)(end - at) > 2 * stride) {
        const char *next = skip_line_end(at + strcspn(at, "\r\n"));
        g_string_append_len(text, at, next - at);
        at = skip_line_end(at + stride + strcspn(at + stride, "\r\n"));
    }
    return g_string_free_to_bytes(text);
}

void sheet_free(Sheet *sheet)
{
    if (!sheet) {
        return;
    }
    g_free(sheet->path);
    g_strfreev(sheet->names);
    g_bytes_unref(sheet->text);
    row_free(&sheet->row);
    g_free(sheet);
}

static int folded(char character)
{
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    return character == ' ' || character == '-' ? '_' : character;
}

bool sheet_name_is(const char *name, const char *wanted)
{
    while (*name && folded(*name) == folded(*wanted)) {
        name++;
        wanted++;
    }
    return *name == *wanted;
}

/* Also gives the first of them. */
static int count_columns(const Sheet *sheet, const char *name, bool exactly, int *first)
{
    int count = 0;
    for (int column = sheet->column_count - 1; column >= 0; column--) {
        if (exactly ? strcmp(sheet->names[column], name) == 0
                    : sheet_name_is(sheet->names[column], name)) {
            *first = column;
            count++;
        }
    }
    return count;
}

int sheet_find(const Sheet *sheet, const char *name)
{
    int column = SHEET_NO_COLUMN;
    count_columns(sheet, name, false, &column);
    return column;
}

bool sheet_require(const Sheet *sheet, const char *name, int *column, GError **error)
{
    int count = count_columns(sheet, name, true, column);
    count = count ? count : count_columns(sheet, name, false, column);
    guint64 place = 0;
    if (count > 1) {
        return fail(
            error,
            "%s: %d columns are named \"%s\"; a format can give each by its number, such as \"%d\"",
            sheet->path, count, name, *column + 1);
    }
    if (count == 0 && sheet->column_count > 0 &&
        g_ascii_string_to_unsigned(name, 10, 1, sheet->column_count, &place, NULL)) {
        *column = (int)place - 1;
        return true;
    }
    if (count == 0) {
        g_autofree char *hint = sheet->header.start
                                    ? suggest(name, (const char *const *)sheet->names)
                                    : g_strdup("; it has no header, so its columns go by number");
        return fail(error, "%s: no column \"%s\"%s", sheet->path, name, hint);
    }
    return true;
}

void sheet_expect_numbers(Sheet *sheet, int column)
{
    sheet->row.is_numeric[column] = true;
}
