/* The values in a table's current row. */
#include "sim/formats/table/sheet.h"

#include <string.h>

char *sheet_text(const Sheet *sheet, int column, GError **error)
{
    Cell cell = sheet_cell(sheet, column);
    if (!g_utf8_validate_len(cell.start, cell_length(cell), NULL)) {
        sheet_fail(sheet, column, error, "not UTF-8; save the file as UTF-8");
        return NULL;
    }
    return cell_text(cell);
}

/* A table keeps to one decimal mark, or "1,250" could as well be a thousand and more. */
static bool settle_decimal_mark(Sheet *sheet, int column, char mark, GError **error)
{
    char *settled = &sheet->splitter.decimal_mark;
    if (*settled && *settled != mark) {
        return sheet_fail(sheet, column, error,
                          "other cells have \"%c\" as their decimal mark; save the file with one "
                          "mark, and without thousands separators",
                          *settled);
    }
    *settled = mark;
    return true;
}

bool sheet_parse_number(Sheet *sheet, int column, double *number, GError **error)
{
    Cell cell = sheet_cell(sheet, column);
    char mark = memchr(cell.start, ',', cell_length(cell)) ? ',' : '.';
    if (cell_number(cell, mark, number)) {
        return !memchr(cell.start, mark, cell_length(cell)) ||
               settle_decimal_mark(sheet, column, mark, error);
    }
    *number = NAN;
    return cell_is_missing(cell) || sheet_fail(sheet, column, error, "expected a number");
}

bool sheet_vector(const Sheet *sheet, int column, double *numbers, int count, GError **error)
{
    Cell cell = sheet_cell(sheet, column);
    if (cell_vector(cell, '.', numbers, count) == count ||
        cell_vector(cell, ',', numbers, count) == count) {
        return true;
    }
    for (int index = 0; index < count; index++) {
        numbers[index] = NAN;
    }
    return cell_is_missing(cell) || sheet_fail(sheet, column, error, "expected %d numbers", count);
}

bool sheet_flag(Sheet *sheet, int column, bool *flag, GError **error)
{
    double number = sheet->row.numbers[column];
    if (isnan(number) && cell_flag_word(sheet_cell(sheet, column), flag)) {
        return true;
    }
    if (!sheet_number(sheet, column, &number, NULL)) {
        return sheet_fail(sheet, column, error,
                          "expected 0 to 1, or a word such as true, false, down or up");
    }
    *flag = isnan(number) ? *flag : number >= 0.5;
    return true;
}
