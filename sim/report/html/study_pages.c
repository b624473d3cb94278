#include "sim/report/html/study_pages.h"

#include "sim/base/json_fields.h"
#include "sim/report/html/page.h"
#include "sim/report/html/sketches.h"
#include "sim/report/html/survey.h"
#include "sim/report/study/notes.h"
#include "sim/study/figures/metric.h"
#include "sim/study/results/pool_json.h"

enum { MAX_LANDINGS = 60000, MAX_FULL_ROWS = 300 };

static bool is_shown(const cJSON *member, bool is_brief)
{
    static const char *const always[] = {"params",  "groups",      "attempts",    "hits",
                                         "hitRate", "hitRateLow",  "hitRateHigh", "missDistance",
                                         "cutRate", "deflectRate", "tracks",      NULL};
    static const char *const never[] = {"average", "intervalUnit", "hash", "pairedBy", NULL};
    return g_strv_contains(always, member->string) || (cJSON_IsNumber(member) && !is_brief) ||
           (cJSON_IsString(member) && !g_strv_contains(never, member->string));
}

/* Leaves each row with what the page shows of it, and the metric under its own name. */
static cJSON *trim_row(cJSON *row, const char *metric, bool is_brief)
{
    double value = NAN;
    metric_find(row, metric, &value, NULL);
    for (cJSON *member = row->child, *next = NULL; member; member = next) {
        next = member->next;
        if (!is_shown(member, is_brief)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(row, member));
        }
    }
    if (!json_member(row, metric)) {
        json_add_figure(row, metric, value);
    }
    cJSON *group = NULL;
    cJSON_ArrayForEach (group, json_member(row, "groups")) {
        trim_row(group, metric, is_brief);
    }
    return row;
}

static cJSON *trimmed_rows(Rows rows)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t index = 0; index < rows.count; index++) {
        cJSON *row = rows.make(&rows, index);
        cJSON_AddItemToArray(list, trim_row(row, rows.results->metric, rows.count > MAX_FULL_ROWS));
    }
    return list;
}

static cJSON *remarks_json(const Results *results)
{
    cJSON *json = cJSON_CreateObject();
    Tally tally = results_tally(results);
    cJSON_AddBoolToObject(json, "partial", results->is_partial);
    page_add(json, "notes", study_notes(results->design, &tally));
    page_add(json, "failed", failures_json(results->design, results->failed));
    return json;
}

static void add_flights(cJSON *page, const Plan *plan, const GPtrArray *played)
{
    const cJSON *best = json_member(json_member(page, "results"), "best");
    if (plan && cJSON_IsObject(best) && played && played->len > 0) {
        size_t trial = ((const StudyRun *)played->pdata[0])->trial;
        page_add(page, "flights", flights_json(plan, trial, json_member(page, "rows"), best));
    }
}

static void add_sweep(cJSON *page, const Titles *titles, const Results *results, const Plan *plan)
{
    page_add(cJSON_GetObjectItem(page, "results"), "best", best_point_json(results));
    page_add(page, "rows", trimmed_rows(main_rows(titles, results, true)));
    add_flights(page, plan, results->first_runs);
}

/* Gives each row an even sample of its run's, and the page the target that all of them share. */
static void add_landings(cJSON *page, const GPtrArray *runs)
{
    const cJSON *common = NULL;
    bool is_shared = true;
    cJSON *row = json_member(page, "rows")->child;
    for (guint index = 0; index < runs->len; index++, row = row->next) {
        const cJSON *sketch = ((const StudyRun *)runs->pdata[index])->sketch;
        const cJSON *all = json_member(sketch, "landings");
        size_t stride = (size_t)cJSON_GetArraySize(all) * runs->len / MAX_LANDINGS + 1;
        cJSON *sample = cJSON_AddArrayToObject(row, "landings");
        size_t count = 0;
        const cJSON *landing = NULL;
        cJSON_ArrayForEach (landing, all) {
            if (count++ % stride == 0) {
                cJSON_AddItemToArray(sample, cJSON_Duplicate(landing, true));
            }
        }
        const cJSON *target = json_member(sketch, "target");
        is_shared &= !common || !target || json_is_identical(common, target);
        common = target ? target : common;
    }
    if (is_shared && cJSON_IsObject(common)) {
        page_add(page, "target", cJSON_Duplicate(common, true));
    }
}

static void add_batch(cJSON *page, const Titles *titles, const Results *results)
{
    pool_add_json(cJSON_AddObjectToObject(cJSON_GetObjectItem(page, "results"), "total"),
                  &results->blocks.at[0].total);
    page_add(page, "rows", trimmed_rows(main_rows(titles, results, false)));
    page_add(page, "groups", trimmed_rows(group_rows(titles, results)));
    page_add(page, "players", trimmed_rows(player_rows(titles, results)));
    page_add(page, "columns",
             cJSON_CreateStringArray((const char *const *)titles->columns,
                                     (int)g_strv_length(titles->columns)));
    add_landings(page, results->first_runs);
}

void page_of_study(Output *output, const char *title, const Titles *titles, const Results *results,
                   const Plan *plan)
{
    bool is_sweep = design_is_sweep(results->design);
    g_autoptr(cJSON) remarks = remarks_json(results);
    g_autoptr(cJSON) page = page_new(is_sweep ? "sweep" : "batch", title, remarks);
    json_add_text(page, "metric", results->metric);
    if (is_sweep) {
        add_sweep(page, titles, results, plan);
    } else {
        add_batch(page, titles, results);
    }
    page_write(output, page);
}

void page_of_tuning(Output *output, const char *title, const Tuning *tuning, const cJSON *results)
{
    const char *metric = tuning->request->goals.at[0].metric;
    g_autoptr(cJSON) page = page_new("tune", title, results);
    json_add_text(page, "metric", metric);
    cJSON *rows = survey_rows(tuning);
    cJSON *row = NULL;
    cJSON_ArrayForEach (row, rows) {
        trim_row(row, metric, false);
    }
    page_add(page, "rows", rows);
    add_flights(page, tuning->request->plan, tuning->best.runs);
    page_write(output, page);
}
