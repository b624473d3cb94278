/* The one file that holds the viewer and the data that it draws. */
#pragma once

#include "sim/base/json.h"
#include "sim/base/output.h"

/* The data that every kind of page has. `results` is what --json prints, and is copied. */
cJSON *page_new(const char *kind, const char *title, const cJSON *results);

/* Takes `part`. Returns false if that is NULL, as it is after a failure. */
bool page_add(cJSON *page, const char *key, cJSON *part);

/* To five decimals, for what is only drawn. */
void page_round_numbers(cJSON *json);

/* Adds `comparisonText`, as the terminal has it. */
void page_add_comparison_text(cJSON *object, const cJSON *comparison);

void page_write(Output *output, const cJSON *page);
