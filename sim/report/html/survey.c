#include "sim/report/html/survey.h"

#include "sim/base/json_fields.h"
#include "sim/report/study/rows.h"
#include "sim/study/results/pool_json.h"
#include "sim/study/tune/stage.h"

enum { STEPS_OF_ONE_KNOB = 16, STEPS_OF_SEVERAL = 8 };

typedef struct {
    const Tuning *tuning;
    Titles titles;
    Stage stage;
    cJSON *rows;
} Survey;

/* From 0 at step 0 to 1 at the last, in steps that shorten toward `centre`. */
static double share_at(double step, int steps, double centre, double centre_step)
{
    bool is_below = step < centre_step;
    double way = fabs(step - centre_step) / (is_below ? centre_step : steps - centre_step);
    return vr_lerp(centre, is_below ? 0 : 1, way * sqrt(way));
}

/* Round values between the bounds, among them the chosen one. */
static double step_value(const Tuning *tuning, size_t index, int step, int steps)
{
    const Knob *knob = &tuning->request->knobs.at[index];
    double chosen = tuning->choice.values.at[index];
    double centre = isnan(chosen) ? 0 : knob_share(knob, chosen);
    double centre_step = round(steps * (centre + 0.5) / 2);
    if (step == centre_step) {
        return chosen;
    }
    double value = knob_value(knob, share_at(step, steps, centre, centre_step));
    double nearby = knob_value(knob, share_at(step + 0.25, steps, centre, centre_step));
    return knob_round(knob, value, fabs(nearby - value));
}

static cJSON *row_of(const Survey *survey, const Values *values, const GPtrArray *runs)
{
    const TuneRequest *request = survey->tuning->request;
    g_auto(Block) block = block_of(&request->plan->design, runs, NULL);
    cJSON *row = cJSON_CreateObject();
    cJSON *params = cJSON_AddObjectToObject(row, "params");
    for (size_t knob = 0; knob < request->knobs.count; knob++) {
        json_add_figure(params, request->knobs.at[knob].key, values->at[knob]);
    }
    pool_add_json(row, &block.total);
    cJSON_AddItemToObject(row, "groups", groups_json(&survey->titles, &block));
    return row;
}

/* A point at which a trial fails has no row, as it could not be compared with the others. */
static void add_point(Survey *survey, const Values *values)
{
    const GPtrArray *trials = survey->tuning->best.runs;

    for (guint index = 0; index < trials->len; index++) {
        stage_cue(&survey->stage, trial_of_run(trials, index), values);
    }
    g_autoptr(GPtrArray) runs = stage_play(&survey->stage);
    bool is_whole = runs != NULL;
    for (guint index = 0; is_whole && index < runs->len; index++) {
        is_whole = !((const StudyRun *)runs->pdata[index])->error;
    }
    if (is_whole) {
        cJSON_AddItemToArray(survey->rows, row_of(survey, values, runs));
    }
}

/* Turns a knob with the others at `values`. The first one takes the second through all its steps.
 */
static void turn(Survey *survey, size_t knob, Values values)
{
    size_t count = survey->tuning->request->knobs.count;
    int steps = count == 1 ? STEPS_OF_ONE_KNOB : STEPS_OF_SEVERAL;
    double own = values.at[knob];
    for (int step = 0; step <= steps; step++) {
        double previous = values.at[knob];
        values.at[knob] = step_value(survey->tuning, knob, step, steps);
        if ((step > 0 && values.at[knob] == previous) ||
            (knob > 1 && is_same_value(values.at[knob], own))) {
            continue;
        }
        if (knob == 0 && count > 1) {
            turn(survey, 1, values);
        } else {
            add_point(survey, &values);
        }
    }
}

static size_t expected_runs(const Tuning *tuning)
{
    size_t knobs = tuning->request->knobs.count;
    size_t points = knobs == 1 ? STEPS_OF_ONE_KNOB + 1
                               : (STEPS_OF_SEVERAL + 1) * (STEPS_OF_SEVERAL + knobs - 1);
    return points * tuning->request->plan->trials.count;
}

cJSON *survey_rows(const Tuning *tuning)
{
    const TuneRequest *request = tuning->request;
    g_autoptr(TrackStore) store = track_store_new(request->plan, WHOLE_STUDY, true);
    Survey survey = {tuning,
                     titles_of(&request->plan->design),
                     {{.plan = request->plan, .store = store},
                      &request->knobs,
                      request->threads,
                      progress_start(expected_runs(tuning)),
                      {0}},
                     cJSON_CreateArray()};
    for (size_t knob = 0; tuning->best.runs && knob < request->knobs.count; knob++) {
        if (knob != 1) {
            turn(&survey, knob, tuning->choice.values);
        }
    }
    stage_clear(&survey.stage);
    titles_clear(&survey.titles);
    return survey.rows;
}
