#include "sim/base/csv_table.h"

#include "sim/base/csv_writer.h"

CsvColumns csv_columns_new(void)
{
    return (CsvColumns){g_ptr_array_new_with_free_func(g_free),
                        g_hash_table_new(g_str_hash, g_str_equal)};
}

void csv_columns_clear(CsvColumns *columns)
{
    g_hash_table_unref(columns->seen);
    g_ptr_array_unref(columns->names);
}

void csv_columns_see(CsvColumns *columns, const cJSON *row)
{
    const cJSON *cell = NULL;
    cJSON_ArrayForEach (cell, row) {
        bool is_nested = cJSON_IsArray(cell) || cJSON_IsObject(cell);
        if (!is_nested && !g_hash_table_contains(columns->seen, cell->string)) {
            char *name = g_strdup(cell->string);
            g_ptr_array_add(columns->names, name);
            g_hash_table_add(columns->seen, name);
        }
    }
}

void csv_add_header(GString *csv, const CsvColumns *columns)
{
    for (size_t index = 0; index < columns->names->len; index++) {
        csv_add_text(csv, columns->names->pdata[index]);
    }
    csv_end_row(csv);
}

void csv_add_row(GString *csv, const CsvColumns *columns, const cJSON *row)
{
    for (size_t index = 0; index < columns->names->len; index++) {
        csv_add_json(csv, json_member(row, columns->names->pdata[index]));
    }
    csv_end_row(csv);
}

void csv_add_table(GString *csv, const cJSON *rows)
{
    g_auto(CsvColumns) columns = csv_columns_new();
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, rows) {
        csv_columns_see(&columns, row);
    }
    if (columns.names->len == 0) {
        return;
    }
    csv_add_header(csv, &columns);
    cJSON_ArrayForEach (row, rows) {
        csv_add_row(csv, &columns, row);
    }
}
