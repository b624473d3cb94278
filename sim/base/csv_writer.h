/* Writing CSV as pandas, R and spreadsheets read it: UTF-8, commas, decimal points and LF.
 * Each cell is appended with its comma, and the end of the row takes the last one back. */
#pragma once

#include <cJSON.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Text that a spreadsheet would run as a formula gets an apostrophe in front. NULL is empty. */
void csv_add_text(GString *csv, const char *text);

/* A cell for each of the NULL-terminated texts. */
void csv_add_texts(GString *csv, const char *const *texts);

/* It reads back to the same bits. What is not finite is an empty cell. */
void csv_add_number(GString *csv, double number);
void csv_add_integer(GString *csv, int64_t integer);

/* 1 or 0, so that a column's mean is a rate. */
void csv_add_flag(GString *csv, bool flag);

/* A string, number or boolean; anything else is an empty cell. */
void csv_add_json(GString *csv, const cJSON *value);

void csv_end_row(GString *csv);
