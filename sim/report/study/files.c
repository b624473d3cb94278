#include "sim/report/study/files.h"

#include "sim/base/csv_table.h"
#include "sim/base/csv_writer.h"
#include "sim/formats/attempts.h"
#include "sim/report/study/notes.h"
#include "sim/study/results/pool_json.h"
#include "sim/study/results/shard.h"

/* The document is written as it is made, with a line for each row. It starts with "partial". */
static void start_document(Output *output, const Results *results)
{
    g_string_append_printf(output_text(output), "{\n  \"partial\": %s",
                           results->is_partial ? "true" : "false");
}

static void write_member(Output *output, const char *key, const cJSON *value)
{
    g_string_append_printf(output_text(output), ",\n  \"%s\": ", key);
    json_print_compact(output_text(output), value);
}

static void start_list(Output *output, const char *key)
{
    g_string_append_printf(output_text(output), ",\n  \"%s\": [", key);
}

static void write_element(Output *output, const cJSON *element, size_t index)
{
    g_string_append(output_text(output), index > 0 ? ",\n    " : "\n    ");
    json_print_compact(output_text(output), element);
    output_drain(output);
}

static void end_list(Output *output, size_t count)
{
    g_string_append(output_text(output), count > 0 ? "\n  ]" : "]");
}

static void write_list(Output *output, const char *key, Rows rows)
{
    start_list(output, key);
    for (size_t index = 0; index < rows.count; index++) {
        g_autoptr(cJSON) row = rows.make(&rows, index);
        write_element(output, row, index);
    }
    end_list(output, rows.count);
}

static void write_pools(Output *output, const Titles *titles, const Results *results)
{
    write_list(output, "groups", group_rows(titles, results));
    write_list(output, "players", player_rows(titles, results));
    g_autoptr(cJSON) total = cJSON_CreateObject();
    pool_add_json(total, &results->blocks.at[0].total);
    write_member(output, "total", total);
}

void write_study_json(Output *output, const Titles *titles, const Results *results)
{
    start_document(output, results);
    write_list(output, "rows", main_rows(titles, results, true));
    if (design_is_sweep(results->design)) {
        g_autoptr(cJSON) best = best_point_json(results);
        write_member(output, "best", best);
    } else {
        write_pools(output, titles, results);
    }
    write_list(output, "failed", failure_rows(titles, results));
    Tally tally = results_tally(results);
    g_autoptr(cJSON) notes = study_notes(results->design, &tally);
    write_member(output, "notes", notes);
    g_string_append(output_text(output), "\n}\n");
}

void write_shard_json(Output *output, const Titles *titles, const Results *results,
                      const cJSON *header, const GPtrArray *runs)
{
    start_document(output, results);
    write_member(output, "shard", header);
    write_list(output, "rows", main_rows(titles, results, false));
    write_list(output, "failed", failure_rows(titles, results));
    start_list(output, "runs");
    for (guint index = 0; index < runs->len; index++) {
        const StudyRun *run = runs->pdata[index];
        bool is_first = run->point == ((const StudyRun *)runs->pdata[0])->point;
        g_autoptr(cJSON) json = shard_run_json(results->design, run, is_first);
        write_element(output, json, index);
    }
    end_list(output, runs->len);
    g_string_append(output_text(output), "\n}\n");
}

/* With the point's values as its first members. NULL if there is no such row. */
static cJSON *flat_row(const Rows *rows, size_t index)
{
    cJSON *row = rows->make(rows, index);
    g_autoptr(cJSON) params = cJSON_DetachItemFromObjectCaseSensitive(row, "params");
    cJSON *flat = row ? cJSON_CreateObject() : NULL;
    for (char **title = rows->titles->axes; params && *title; title++) {
        cJSON *value = cJSON_DetachItemFromArray(params, 0);
        cJSON_AddItemToObject(flat, *title, value);
    }
    while (row && row->child) {
        cJSON_AddItemToArray(flat, cJSON_DetachItemViaPointer(row, row->child));
    }
    if (row && rows->results->is_partial) {
        cJSON_AddTrueToObject(flat, "partial");
    }
    cJSON_Delete(row);
    return flat;
}

void write_rows_csv(Output *output, const Rows *rows)
{
    GString *csv = output_text(output);
    if (rows->count == 0) { /* A file without a header would not load. */
        g_string_append(csv, "attempts,hits,hitRate\n");
        return;
    }
    g_auto(CsvColumns) columns = csv_columns_new();
    for (size_t index = 0; index < rows->count; index++) {
        g_autoptr(cJSON) row = flat_row(rows, index);
        csv_columns_see(&columns, row);
    }
    csv_add_header(csv, &columns);
    for (size_t index = 0; index < rows->count; index++) {
        g_autoptr(cJSON) row = flat_row(rows, index);
        if (row) {
            csv_add_row(csv, &columns, row);
            output_drain(output);
        }
    }
}

void write_attempts_header(Output *output, const Titles *titles)
{
    csv_add_texts(output_text(output), (const char *const *)titles->axes);
    csv_add_texts(output_text(output), (const char *const *)titles->columns);
    attempt_write_header(output_text(output));
}

void write_attempts_of_run(Output *output, const Design *design, const StudyRun *run)
{
    g_autoptr(GString) start = g_string_new(NULL);
    g_autoptr(cJSON) params = grid_point_json(&design->grid, run->point);
    const cJSON *value = NULL;
    cJSON_ArrayForEach (value, params) {
        csv_add_json(start, value);
    }
    for (guint column = 0; column < design->columns->len; column++) {
        csv_add_text(start, design_cell(design, run->trial, column));
    }
    for (char **line = run->attempts; line && *line; line++) {
        g_string_append(g_string_append(output_text(output), start->str), *line);
        output_drain(output);
    }
}
