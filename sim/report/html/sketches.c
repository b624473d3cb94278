#include "sim/report/html/sketches.h"

#include "core/model/path.h"
#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/report/html/page.h"
#include "sim/report/html/scenery.h"
#include "sim/report/outcome.h"
#include "sim/study/explain/rerun.h"

enum { MAX_VARIANTS = 18, MAX_FLIGHTS = 6, MAX_TARGETS = 20 };

cJSON *sketch_landings(const VrModel *model, const RunResult *result)
{
    cJSON *sketch = cJSON_CreateObject();
    cJSON *landings = cJSON_AddArrayToObject(sketch, "landings");
    g_autoptr(cJSON) common = NULL;
    bool is_shared = true;
    for (size_t index = 0; index < result->attempts.count; index++) {
        const VrAttempt *attempt = &result->attempts.at[index];
        if (isfinite(attempt->radial_error)) {
            const double landing[] = {attempt->error_right, attempt->error_up, attempt->hit};
            cJSON_AddItemToArray(landings, cJSON_CreateDoubleArray(landing, 3));
            g_autoptr(cJSON) look =
                target_shape_json(&model->scene->targets[attempt->intended_target]);
            is_shared &= !common || json_is_identical(common, look);
            cJSON_Delete(common);
            common = g_steal_pointer(&look);
        }
    }
    page_round_numbers(landings);
    if (common) {
        json_add_part(sketch, "target", is_shared ? g_steal_pointer(&common) : NULL);
    }
    return sketch;
}

static void add_target(cJSON *list, const VrTarget *target, double time)
{
    cJSON *json = json_append_object(list);
    json_add_text(json, "id", target->id);
    page_add(json, "position", json_vector(vr_target_pose(target, time).position));
}

/* Where they are when it ends; the intended one is first. */
static void add_targets(cJSON *list, const VrScene *scene, const VrAttempt *attempt)
{
    double time = attempt->time + attempt->flight_time;
    if (attempt->intended_target != VR_NONE) {
        add_target(list, &scene->targets[attempt->intended_target], time);
    }
    for (int index = 0; index < scene->target_count; index++) {
        const VrTarget *target = &scene->targets[index];
        if (index != attempt->intended_target && target->spawn <= time && time < target->despawn &&
            cJSON_GetArraySize(list) < MAX_TARGETS) {
            add_target(list, target, time);
        }
    }
}

static cJSON *flight_json(const VrModel *model, const VrAttempt *attempt)
{
    g_autoptr(cJSON) whole = attempt_json(model, attempt);
    g_autofree char *outcome = outcome_text(whole);
    cJSON *flight = cJSON_CreateObject();
    json_add_figure(flight, "attempt", attempt->number);
    json_add_figure(flight, "time", attempt->time);
    cJSON_AddBoolToObject(flight, "hit", attempt->hit);
    json_add_text(flight, "outcome", outcome);
    rerun(model, NULL, &(Sought){.number = attempt->number}, cJSON_AddArrayToObject(flight, "arc"));
    add_targets(cJSON_AddArrayToObject(flight, "targets"), model->scene, attempt);
    page_round_numbers(flight);
    return flight;
}

static cJSON *sketch_flights(const VrModel *model, const RunResult *result)
{
    cJSON *sketch = cJSON_CreateObject();
    scenery_add_json(cJSON_AddObjectToObject(sketch, "scenery"), model->scene, &model->params);
    cJSON *flights = cJSON_AddArrayToObject(sketch, "flights");
    for (size_t index = 0; index < MIN(result->attempts.count, MAX_FLIGHTS); index++) {
        cJSON_AddItemToArray(flights, flight_json(model, &result->attempts.at[index]));
    }
    return sketch;
}

static StudyRun *play_with(const Playing *playing, size_t trial, const cJSON *params)
{
    g_auto(Grid) grid = {0};
    const cJSON *value = NULL;
    cJSON_ArrayForEach (value, params) {
        g_autofree char *text = json_as_typed(value);
        if (!cJSON_IsNull(value)) {
            axis_add_value(grid_add_axis(&grid, value->string), text, cJSON_Duplicate(value, true));
        }
    }
    return play_run(playing, &grid, 0, trial);
}

static bool differs_at_most_in_first(const cJSON *params, const cJSON *best)
{
    for (const cJSON *value = params->child->next; value; value = value->next) {
        if (!json_is_identical(value, json_member(best, value->string))) {
            return false;
        }
    }
    return true;
}

/* Of many rows, only those along the first key. */
static GPtrArray *candidates(const cJSON *rows, const cJSON *best)
{
    GPtrArray *list = g_ptr_array_new();
    bool takes_all = cJSON_GetArraySize(rows) <= MAX_VARIANTS;
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, rows) {
        const cJSON *params = json_member(row, "params");
        if (takes_all || differs_at_most_in_first(params, best)) {
            g_ptr_array_add(list, (void *)params);
        }
    }
    return list;
}

cJSON *flights_json(const Plan *plan, size_t trial, const cJSON *rows, const cJSON *best)
{
    g_autoptr(TrackStore) store = track_store_new(plan, WHOLE_STUDY, true);
    const Playing playing = {.plan = plan, .store = store, .sketch = sketch_flights};
    g_autoptr(GPtrArray) list = candidates(rows, best);
    g_autoptr(cJSON) variants = cJSON_CreateArray();
    cJSON *json = NULL;
    size_t stride = (list->len + MAX_VARIANTS - 1) / MAX_VARIANTS;
    for (size_t index = 0; index < list->len; index++) {
        const cJSON *params = list->pdata[index];
        bool is_best = json_is_identical(params, best);
        g_autoptr(StudyRun) run =
            is_best || index % stride == 0 ? play_with(&playing, trial, params) : NULL;
        if (run && run->sketch) {
            cJSON *scenery = cJSON_DetachItemFromObject(run->sketch, "scenery");
            cJSON_Delete(is_best ? json : scenery);
            json = is_best ? scenery : json;
            page_add(run->sketch, "params", cJSON_Duplicate(params, true));
            cJSON_AddItemToArray(variants, g_steal_pointer(&run->sketch));
        }
    }
    if (json) {
        const char *track = plan_track(plan, trial);
        json_add_text(json, "track",
                      track ? track : design_cell(&plan->design, trial, COLUMN_PLAYER));
        page_add(json, "variants", g_steal_pointer(&variants));
    }
    return json;
}
