#include "sim/study/check/expect.h"

#include "sim/base/json_fields.h"
#include "sim/formats/scenario/keys.h"
#include "sim/study/figures/metric.h"

void totals_add(Totals *totals, const RunResult *result)
{
    Statistics statistics = statistics_of(result);
    if (totals->runs++ == 0) {
        totals->statistics = statistics;
    } else {
        statistics_merge(&totals->statistics, &statistics);
    }
    totals->ticks += (double)result->ticks;
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        totals->events[type] += (double)result->event_counts[type];
    }
}

/* With the numbers of `run --json`. */
static cJSON *totals_json(const Totals *totals)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "ticks", totals->ticks);
    cJSON_AddNumberToObject(json, "duration", totals->statistics.duration);
    statistics_add_json(json, &totals->statistics);
    cJSON *events = cJSON_AddObjectToObject(json, "events");
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        cJSON_AddNumberToObject(events, vr_event_table[type].type, totals->events[type]);
    }
    return json;
}

static bool is_bounds(const cJSON *member)
{
    return !is_note(member) && cJSON_IsArray(member);
}

bool expect_check_names(const Scenario *scenario, GError **error)
{
    g_autoptr(cJSON) results = totals_json(&(Totals){0});
    const cJSON *bounds = NULL;
    cJSON_ArrayForEach (bounds, json_member(scenario_json(scenario), "expect")) {
        double value = NAN;
        if (is_bounds(bounds) && !metric_find(results, bounds->string, &value, error)) {
            g_prefix_error(error, "expect: ");
            return false;
        }
    }
    return true;
}

static void enforce_bounds(Check *check, const cJSON *bounds, const cJSON *results,
                           const char *scope)
{
    double low = bounds->child->valuedouble;
    double high = bounds->child->next->valuedouble;
    double value = NAN;
    g_autoptr(GError) error = NULL;
    if (!metric_find(results, bounds->string, &value, &error)) {
        check_conclude(check, CHECK_ERROR, "expect: %s", error->message);
    } else if (isnan(value)) {
        check_conclude(check, CHECK_FAILED, "expect: the run has no %s; expected %.15g to %.15g",
                       bounds->string, low, high);
    } else if (value < low || value > high) {
        check_conclude(check, CHECK_FAILED, "expect: %s is %.15g%s; expected %.15g to %.15g",
                       bounds->string, value, scope, low, high);
    }
}

void expect_enforce(Check *check, const Scenario *scenario, const Totals *totals)
{
    g_autoptr(cJSON) results = totals_json(totals);
    g_autofree char *scope =
        totals->runs > 1 ? g_strdup_printf(" over all %zu runs", totals->runs) : g_strdup("");
    const cJSON *bounds = NULL;
    cJSON_ArrayForEach (bounds, json_member(scenario_json(scenario), "expect")) {
        if (is_bounds(bounds)) {
            enforce_bounds(check, bounds, results, scope);
        }
    }
}
