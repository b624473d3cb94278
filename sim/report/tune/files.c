#include "sim/report/tune/files.h"

#include "sim/base/csv_writer.h"
#include "sim/base/json_fields.h"
#include "sim/report/study/rows.h"
#include "sim/report/tune/notes.h"
#include "sim/study/results/pool_json.h"

cJSON *tuning_params_json(const Tuning *tuning)
{
    const Knobs *knobs = &tuning->request->knobs;
    cJSON *params = cJSON_CreateObject();
    for (size_t knob = 0; knob < knobs->count; knob++) {
        json_add_figure(params, knobs->at[knob].key, tuning->choice.values.at[knob]);
    }
    return params;
}

static void add_knobs(cJSON *json, const Tuning *tuning)
{
    const Knobs *knobs = &tuning->request->knobs;
    cJSON *ranges = cJSON_AddObjectToObject(json, "ranges");
    cJSON *undetermined = cJSON_AddArrayToObject(json, "undetermined");
    cJSON *at_bound = cJSON_AddArrayToObject(json, "atBound");
    for (size_t knob = 0; knob < knobs->count; knob++) {
        const char *key = knobs->at[knob].key;
        Interval range = tuning->choice.ranges[knob];
        KnobFate fate = tuning->choice.fates[knob];
        cJSON_AddItemToObject(ranges, key,
                              cJSON_CreateDoubleArray((double[]){range.low, range.high}, 2));
        if (fate != KNOB_TUNED) {
            cJSON_AddItemToArray(knob_is_left(fate) ? undetermined : at_bound,
                                 cJSON_CreateString(key));
        }
    }
}

static void add_engine_fields(cJSON *json, const GArray *fields)
{
    for (guint index = 0; index < fields->len; index++) {
        const EngineField *field = &g_array_index(fields, EngineField, index);
        json_add_figure(json, field->name, field->value);
    }
}

static cJSON *goal_json(const Tuning *tuning, size_t index)
{
    const Goal *goal = &tuning->request->goals.at[index];
    const Reading *reading = &tuning->best.readings[index];
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "goal", goal->text);
    json_add_text(json, "group", goal->group);
    json_add_text(json, "metric", goal->metric);
    json_add_figure(json, "target", goal->target);
    json_add_figure(json, "value", reading->value);
    json_add_figure(json, "shortfall", goal_shortfall(goal, reading));
    cJSON_AddBoolToObject(json, "met", goal_is_met(goal, reading));
    json_add_figure(json, "before", tuning->before.readings[index].value);
    json_add_figure(json, "leftOut",
                    tuning->left_out.runs ? tuning->left_out.readings[index].value : NAN);
    return json;
}

static void add_showing(cJSON *json, const Titles *titles, const Showing *showing)
{
    pool_add_json(json, &showing->block.total);
    cJSON_AddItemToObject(json, "groups", groups_json(titles, &showing->block));
}

static void add_showings(cJSON *json, const Tuning *tuning)
{
    g_auto(Titles) titles = titles_of(&tuning->request->plan->design);
    add_showing(json, &titles, &tuning->best);
    add_showing(cJSON_AddObjectToObject(json, "before"), &titles, &tuning->before);
    if (tuning->left_out.runs) {
        cJSON *left_out = cJSON_AddObjectToObject(json, "leftOut");
        json_add_text(left_out, "unit", tuning->leaves_out_players ? "player" : "track");
        add_showing(left_out, &titles, &tuning->left_out);
    }
}

cJSON *tuning_json(const Tuning *tuning)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "best", tuning_params_json(tuning));
    json_add_figure(json, "runs", (double)tuning->run_count);
    cJSON_AddBoolToObject(json, "met", tuning->is_met);
    cJSON_AddBoolToObject(json, "partial", tuning->is_partial);
    add_knobs(json, tuning);
    add_engine_fields(cJSON_AddObjectToObject(json, "engine"), tuning->engine_fields);
    cJSON *goals = cJSON_AddArrayToObject(json, "goals");
    for (size_t index = 0; index < tuning->request->goals.count; index++) {
        cJSON_AddItemToArray(goals, goal_json(tuning, index));
    }
    cJSON_AddItemToObject(json, "notes", tuning_notes(tuning));
    cJSON_AddItemToObject(json, "failed",
                          failures_json(&tuning->request->plan->design, tuning->failed));
    add_showings(json, tuning);
    return json;
}

/* Two goals may bound one metric. */
static bool repeats_a_column(const Goals *goals, size_t index)
{
    for (size_t earlier = 0; earlier < index; earlier++) {
        if (g_str_equal(goals->at[earlier].metric, goals->at[index].metric) &&
            g_strcmp0(goals->at[earlier].group, goals->at[index].group) == 0) {
            return true;
        }
    }
    return false;
}

static void write_header(GString *csv, const TuneRequest *request)
{
    g_auto(Titles) titles = titles_of(&request->plan->design);
    csv_add_texts(csv, (const char *const *)titles.axes);
    for (size_t index = 0; index < request->goals.count; index++) {
        const Goal *goal = &request->goals.at[index];
        g_autofree char *title =
            g_strconcat(goal->group ? goal->group : "", goal->group ? ":" : "", goal->metric, NULL);
        if (!repeats_a_column(&request->goals, index)) {
            csv_add_text(csv, title);
        }
    }
    csv_add_text(csv, "met");
    csv_end_row(csv);
}

void tuning_write_csv(GString *csv, const Tuning *tuning)
{
    const TuneRequest *request = tuning->request;
    write_header(csv, request);
    for (size_t tried = 0; tried < tuning->points.count; tried++) {
        const Point *point = &tuning->points.at[tried];
        for (size_t knob = 0; knob < request->knobs.count; knob++) {
            csv_add_number(csv, point->values.at[knob]);
        }
        for (size_t index = 0; index < request->goals.count; index++) {
            if (!repeats_a_column(&request->goals, index)) {
                csv_add_number(csv, point->figures[index]);
            }
        }
        csv_add_flag(csv, point->verdict.is_met);
        csv_end_row(csv);
    }
}
