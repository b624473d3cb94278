/* Any table, with every cell read in every way. */
#include "sim/formats/table/sheet.h"
#include "tests/fuzz/harness.h"

/* The splitter's quick way to a number must agree with the exact parser. */
static void check_number(Sheet *sheet, int column)
{
    double quick = sheet->row.numbers[column];
    double exact = NAN;
    g_assert(isnan(quick) ||
             (cell_any_number(sheet_cell(sheet, column), &exact) && exact == quick));
    sheet_number(sheet, column, &exact, NULL);
}

static void read_cell(Sheet *sheet, int column)
{
    GError *error = NULL;
    g_autofree char *text = sheet_text(sheet, column, &error);
    check_outcome(text, error);
    double numbers[3];
    bool flag = false;
    check_number(sheet, column);
    sheet_vector(sheet, column, numbers, 3, NULL);
    sheet_flag(sheet, column, &flag, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = input_bytes((Input){(const char *)data, size});
    SheetOptions options = {(const char *const[]){"track", NULL}, .is_log = size % 2 == 0};
    g_autoptr(Sheet) sheet = sheet_from_bytes(bytes, "table.csv", &options, &error);
    check_outcome(sheet, error);
    for (int column = 0; sheet && column < sheet->column_count; column += 2) {
        sheet_expect_numbers(sheet, column);
    }
    while (sheet && sheet_next(sheet, NULL)) {
        for (int column = 0; column < sheet->column_count; column++) {
            read_cell(sheet, column);
        }
    }
    return 0;
}
