/* The rows of one source in a table, each with its time. */
#pragma once

#include "sim/formats/track/format.h"

/* A condition, bound to a table. */
typedef struct {
    const Condition *condition;
    int column; /* SHEET_NO_COLUMN if there is no test */
    bool holds; /* in the latest row */
} Test;

bool test_bind(Test *test, const Condition *condition, Sheet *sheet, GError **error);

/* Sets `holds` for the current row; to `if_missing` where a flag has no value. */
bool test_update(Test *test, Sheet *sheet, bool if_missing, GError **error);

typedef struct {
    Sheet *sheet;
    Clock *clock;
    const TimeFormat *time_format;
    int time_column;
    Test where;
    size_t count; /* so far, with the current one */
    double time;  /* of the current one; never falling */
} TimedRows;

bool rows_start(TimedRows *rows, Sheet *sheet, const Source *source, Clock *clock, GError **error);

/* Like sheet_next. */
bool rows_next(TimedRows *rows, GError **error);
