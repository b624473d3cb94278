#include "sim/report/table.h"

#include "core/model/memory.h"

#include <math.h>
#include <stdlib.h>

/* Below this, a quantity is taken for the rounding error of a zero. */
#define NEGLIGIBLE 1e-6

enum { COLUMN_GAP = 2 };

typedef struct {
    Alignment alignment;
    int width;
} Column;

typedef struct {
    char *text;
    int width;
    Style style;
} Cell;

struct Table {
    VR_LIST(Column) columns;
    VR_LIST(Cell) cells; /* the titles first */
    bool has_header;
};

Table *table_new(void)
{
    return g_new0(Table, 1);
}

void table_free(Table *table)
{
    for (size_t index = 0; index < table->cells.count; index++) {
        g_free(table->cells.at[index].text);
    }
    free(table->cells.at);
    free(table->columns.at);
    g_free(table);
}

void table_column(Table *table, Alignment alignment, const char *title)
{
    *VR_APPEND(table->columns) = (Column){.alignment = alignment};
    table->has_header |= *title != '\0';
    table_cell(table, STYLE_STRONG, "%s", title);
}

void table_cell(Table *table, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Column *column = &table->columns.at[table->cells.count % table->columns.count];
    int width = terminal_width(text);
    column->width = MAX(column->width, width);
    *VR_APPEND(table->cells) = (Cell){text, width, style};
}

void table_number(Table *table, double number, int decimals, const char *suffix)
{
    if (isfinite(number)) {
        g_autofree char *text = g_strdup_printf("%.*f", decimals, number);
        bool is_minus_zero = text[0] == '-' && !strpbrk(text, "123456789");
        table_cell(table, STYLE_PLAIN, "%s%s", text + is_minus_zero, suffix);
    } else {
        table_cell(table, STYLE_FAINT, "-");
    }
}

void table_quantity(Table *table, double number, int decimals, const char *suffix)
{
    double last_digits = fabs(number);
    for (int place = 0; place < decimals; place++) {
        last_digits *= 10;
    }
    for (; fabs(number) >= NEGLIGIBLE && last_digits < 10; decimals++) {
        last_digits *= 10;
    }
    table_number(table, number, decimals, suffix);
}

/* Spaces are held back until text follows them, so that no line ends in any. */
static void print_row(const Table *table, size_t first_cell, Terminal *terminal)
{
    int spaces = 0;
    size_t count = MIN(table->columns.count, table->cells.count - first_cell);
    for (size_t index = 0; index < count; index++) {
        const Column *column = &table->columns.at[index];
        const Cell *cell = &table->cells.at[first_cell + index];
        int padding = column->width - cell->width;
        spaces += column->alignment == ALIGN_RIGHT ? padding : 0;
        if (*cell->text) {
            terminal_text(terminal, STYLE_PLAIN, "%*s", spaces, "");
            terminal_text(terminal, cell->style, "%s", cell->text);
            spaces = 0;
        }
        spaces += COLUMN_GAP + (column->alignment == ALIGN_LEFT ? padding : 0);
    }
    terminal_newline(terminal);
}

void table_print(const Table *table, Terminal *terminal)
{
    size_t row_length = table->columns.count;
    for (size_t first = table->has_header ? 0 : row_length; first < table->cells.count;
         first += row_length) {
        print_row(table, first, terminal);
    }
}
