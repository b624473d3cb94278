/* A table for the terminal, filled a cell at a time, row by row. */
#pragma once

#include "sim/base/terminal.h"

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Alignment;
typedef struct Table Table;

Table *table_new(void);
void table_free(Table *table);

/* Add every column before the first cell. If all titles are empty, there is no header. */
void table_column(Table *table, Alignment alignment, const char *title);

void table_cell(Table *table, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* With that many decimals and a suffix such as " m"; a dash if it is not finite. */
void table_number(Table *table, double number, int decimals, const char *suffix);

/* With more decimals if two significant digits need them, as in a tiny player's world. */
void table_quantity(Table *table, double number, int decimals, const char *suffix);

void table_print(const Table *table, Terminal *terminal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)
