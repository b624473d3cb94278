#include "sim/formats/track/rows.h"

#include "core/model/limits.h"

bool test_bind(Test *test, const Condition *condition, Sheet *sheet, GError **error)
{
    *test = (Test){condition, SHEET_NO_COLUMN, false};
    if (!condition->column) {
        return true;
    }
    if (!sheet_require(sheet, condition->column, &test->column, error)) {
        return false;
    }
    sheet_expect_numbers(sheet, test->column);
    return true;
}

static bool is_value(Sheet *sheet, int column, const cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        double number = sheet->row.numbers[column];
        return (!isnan(number) || cell_any_number(sheet_cell(sheet, column), &number)) &&
               number == value->valuedouble;
    }
    if (cJSON_IsBool(value)) {
        bool flag = !cJSON_IsTrue(value);
        return sheet_flag(sheet, column, &flag, NULL) && flag == (bool)cJSON_IsTrue(value);
    }
    return cell_is(sheet_cell(sheet, column), value->valuestring);
}

static bool is_among(Sheet *sheet, int column, const cJSON *values)
{
    if (!cJSON_IsArray(values)) {
        return is_value(sheet, column, values);
    }
    const cJSON *value = values->child;
    while (value && !is_value(sheet, column, value)) {
        value = value->next;
    }
    return value != NULL;
}

bool test_update(Test *test, Sheet *sheet, bool if_missing, GError **error)
{
    const Condition *condition = test->condition;
    if (test->column == SHEET_NO_COLUMN) {
        test->holds = if_missing;
        return true;
    }
    if (condition->equals) {
        test->holds =
            is_among(sheet, test->column, condition->equals) ||
            (test->holds && condition->until && !is_among(sheet, test->column, condition->until));
        return true;
    }
    if (isnan(condition->above) && isnan(condition->below)) {
        test->holds = if_missing;
        return sheet_flag(sheet, test->column, &test->holds, error);
    }
    double number = NAN;
    bool is_read = sheet_number(sheet, test->column, &number, error);
    test->holds =
        isnan(number) ? if_missing : !(number <= condition->above) && !(number >= condition->below);
    return is_read;
}

static bool read_time(TimedRows *rows, double *time, GError **error)
{
    return rows->time_format->is_step
               ? clock_step(rows->clock, rows->time_format, rows->sheet, rows->time_column,
                            rows->count > 0 ? &rows->time : NULL, time, error)
               : clock_read(rows->clock, rows->time_format, rows->sheet, rows->time_column,
                            rows->count, time, error);
}

static bool fail_too_long(const TimedRows *rows, GError **error)
{
    return fail(error,
                "%s: it lasts longer than the limit of %g hours; is its time really in the unit "
                "\"%s\"?",
                rows->sheet->path, VR_MAX_DURATION / 3600,
                time_unit_names[rows->time_format->unit]);
}

/* Looks at the first and the last row, so that a long file is refused before it is read. */
static bool is_plainly_too_long(TimedRows rows)
{
    enum { QUICKLY_READ_BYTES = 1 << 20 };
    if (g_bytes_get_size(rows.sheet->text) < QUICKLY_READ_BYTES) {
        return false;
    }
    Clock clock = {0};
    rows.clock = &clock;
    double time = 0;
    bool is_timed = sheet_next(rows.sheet, NULL) && read_time(&rows, &time, NULL);
    sheet_skip_to_end(rows.sheet);
    is_timed = is_timed && sheet_next(rows.sheet, NULL) && read_time(&rows, &time, NULL);
    sheet_rewind(rows.sheet);
    return is_timed && time > VR_MAX_DURATION;
}

bool rows_start(TimedRows *rows, Sheet *sheet, const Source *source, Clock *clock, GError **error)
{
    *rows = (TimedRows){.sheet = sheet,
                        .clock = clock,
                        .time_format = &source->time,
                        .time_column = SHEET_NO_COLUMN};
    sheet_rewind(sheet);
    if (source->time.column) {
        if (!sheet_require(sheet, source->time.column, &rows->time_column, error)) {
            return false;
        }
        sheet_expect_numbers(sheet, rows->time_column);
    }
    return test_bind(&rows->where, &source->where, sheet, error) &&
           (source->where.column || !is_plainly_too_long(*rows) || fail_too_long(rows, error));
}

static bool advance_time(TimedRows *rows, GError **error)
{
    double time = 0;
    if (!read_time(rows, &time, error)) {
        return false;
    }
    if (rows->count > 0 && time < rows->time) {
        return sheet_fail(rows->sheet, rows->time_column, error,
                          "time runs backward, by %g s; split the file where a recording restarts",
                          rows->time - time);
    }
    if (!(fabs(time) <= VR_MAX_DURATION)) {
        return sheet_fail(rows->sheet, rows->time_column, error,
                          "further from the first row than the limit of %g hours; check the "
                          "unit of time, which a format states",
                          VR_MAX_DURATION / 3600);
    }
    rows->time = time;
    rows->count++;
    return true;
}

bool rows_next(TimedRows *rows, GError **error)
{
    while (sheet_next(rows->sheet, error)) {
        if (!test_update(&rows->where, rows->sheet, rows->where.column == SHEET_NO_COLUMN, error)) {
            rows->sheet->failed = true;
            return false;
        }
        if (!rows->where.holds) {
            continue;
        }
        if (advance_time(rows, error)) {
            return true;
        }
        rows->sheet->failed = !sheet_drop_if_cut(rows->sheet, rows->time_column);
        if (!rows->sheet->failed) {
            g_clear_error(error);
        }
        return false;
    }
    return false;
}
