/* JSON objects as the rows of a CSV table. Its columns are the keys that hold no list or object, in
 * the order in which they first appear. */
#pragma once

#include "sim/base/json.h"

typedef struct {
    GPtrArray *names;
    GHashTable *seen;
} CsvColumns;

CsvColumns csv_columns_new(void);
void csv_columns_clear(CsvColumns *columns);

/* Show it every row before the first is written. */
void csv_columns_see(CsvColumns *columns, const cJSON *row);

/* There must be a column. */
void csv_add_header(GString *csv, const CsvColumns *columns);
void csv_add_row(GString *csv, const CsvColumns *columns, const cJSON *row);

/* All of the above, for rows that are in one list. */
void csv_add_table(GString *csv, const cJSON *rows);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsvColumns, csv_columns_clear)
