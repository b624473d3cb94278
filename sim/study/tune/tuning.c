#include "sim/study/tune/tuning.h"

#include "sim/base/interrupt.h"
#include "sim/study/tune/folds.h"
#include "sim/study/tune/stage.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Tuning *tuning;
    const Design *design;
    const Goals *goals;
    Stage stage;
    Folds folds;
    GPtrArray *judged; /* of the runs before, those that some goal sees */
} Tuner;

static GPtrArray *judged_runs(const Goals *goals, const GPtrArray *runs)
{
    GPtrArray *judged = g_ptr_array_new();
    for (guint index = 0; index < runs->len; index++) {
        bool is_seen = false;
        for (size_t goal = 0; goal < goals->count; goal++) {
            is_seen |= goals->at[goal].by_trial[trial_of_run(runs, index)];
        }
        if (is_seen) {
            g_ptr_array_add(judged, runs->pdata[index]);
        }
    }
    return judged;
}

static const char *first_error(const GPtrArray *runs)
{
    for (guint index = 0; index < runs->len; index++) {
        const StudyRun *run = runs->pdata[index];
        if (run->error) {
            return run->error;
        }
    }
    return NULL;
}

/* Values may be impossible together, as a capsule that is wider than it is tall. */
static void judge_point(const Tuner *tuner, const GPtrArray *runs, Point *point)
{
    Reading readings[MAX_GOALS];
    bool is_played = !first_error(runs);
    if (is_played) {
        read_goals(tuner->goals, tuner->design, runs, readings);
        point->verdict = verdict_of(tuner->goals, readings);
        folds_judge(&tuner->folds, tuner->design, tuner->goals, runs, point);
    } else {
        point->verdict = verdict_of_failure();
    }
    for (size_t goal = 0; goal < tuner->goals->count; goal++) {
        point->figures[goal] = is_played ? readings[goal].value : NAN;
    }
    for (size_t fold = 0; !is_played && fold < MAX_FOLDS; fold++) {
        point->fold_costs[fold] = INFINITY;
    }
}

static bool measure(void *context, Point *points, size_t count)
{
    Tuner *tuner = context;
    size_t trials = tuner->judged->len;
    for (size_t point = 0; point < count; point++) {
        for (size_t place = 0; place < trials; place++) {
            stage_cue(&tuner->stage, trial_of_run(tuner->judged, place), &points[point].values);
        }
    }
    g_autoptr(GPtrArray) runs = stage_play(&tuner->stage);
    for (size_t point = 0; runs && point < count; point++) {
        judge_point(tuner, &(GPtrArray){runs->pdata + point * trials, (guint)trials},
                    &points[point]);
    }
    return runs != NULL;
}

/* Takes over the runs. */
static bool show(const Tuner *tuner, Showing *showing, GPtrArray *runs, GError **error)
{
    showing->runs = runs;
    if (!runs || first_error(runs)) {
        return fail(error, "%s", runs ? first_error(runs) : "interrupted, with nothing to show");
    }
    showing->block = block_of(tuner->design, runs, NULL);
    read_goals(tuner->goals, tuner->design, runs, showing->readings);
    return true;
}

static bool show_before(Tuner *tuner, GError **error)
{
    for (size_t trial = 0; trial < tuner->design->trials->len; trial++) {
        stage_cue(&tuner->stage, trial, NULL);
    }
    g_autoptr(GPtrArray) runs = stage_play(&tuner->stage);
    g_autoptr(GPtrArray) played = study_run_list();
    for (guint index = 0; runs && index < runs->len; index++) {
        StudyRun *run = study_run_acquire(runs->pdata[index]);
        g_ptr_array_add(run->error ? tuner->tuning->failed : played, run);
    }
    GPtrArray **shown = played->len > 0 ? &played : &runs;
    return show(tuner, &tuner->tuning->before, g_steal_pointer(shown), error);
}

/* Each fold plays at its own values. */
static bool show_folds(Tuner *tuner, Showing *showing, const Values *values, GError **error)
{
    const GPtrArray *playable = tuner->tuning->before.runs;

    for (size_t place = 0; place < playable->len; place++) {
        size_t trial = trial_of_run(playable, place);
        stage_cue(&tuner->stage, trial, &values[tuner->folds.of_trial[trial]]);
    }
    return show(tuner, showing, stage_play(&tuner->stage), error);
}

static bool show_left_out(Tuner *tuner, const Landscape *landscape, GError **error)
{
    Tuning *tuning = tuner->tuning;
    Slice slice = {.values = tuning->choice.values};
    Values values[MAX_FOLDS];
    for (size_t fold = 0; fold < tuner->folds.count; fold++) {
        values[fold] = folds_choice(landscape, &slice, fold);
    }
    tuning->leaves_out_players = tuner->folds.is_by_player;
    return tuner->folds.count == 0 || tuning->is_partial ||
           show_folds(tuner, &tuning->left_out, values, error);
}

static bool show_best(Tuner *tuner, GError **error)
{
    Tuning *tuning = tuner->tuning;
    Values values[MAX_FOLDS];
    for (size_t fold = 0; fold < MAX_FOLDS; fold++) {
        values[fold] = tuning->choice.values;
    }
    tuner->stage.playing.with_shifts = true;
    if (!show_folds(tuner, &tuning->best, values, error)) {
        return false;
    }
    tuning->is_met = verdict_of(tuner->goals, tuning->best.readings).is_met;
    for (size_t index = 0; index < tuner->goals->count && !tuning->is_partial; index++) {
        const Reading *reading = &tuning->best.readings[index];
        if (isnan(reading->value)) {
            return fail(error, "%s: these runs have no %s, at any of the values tried%s",
                        tuner->goals->at[index].text, tuner->goals->at[index].metric,
                        reading->attempts > 0 ? "" : "; vrsim run says why no attempt is scored");
        }
    }
    return true;
}

static bool needs_shifts(const Goals *goals)
{
    bool needs = false;
    for (const Goal *goal = goals->at; goal < goals->at + goals->count; goal++) {
        needs |= strstr(goal->metric, "Earlier") || strstr(goal->metric, "Later");
    }
    return needs;
}

static bool search_and_show(Tuner *tuner, GError **error)
{
    Tuning *tuning = tuner->tuning;
    Landscape landscape = {.knobs = &tuning->request->knobs, .measure = measure, .context = tuner};
    g_autoptr(GPtrArray) judged = judged_runs(tuner->goals, tuning->before.runs);
    tuner->judged = judged;
    tuner->stage.progress.total = choice_budget(landscape.knobs) * MAX(judged->len, 1);
    tuner->folds = folds_deal(tuner->design, tuner->goals, tuning->before.runs);
    tuning->choice = choose_values(&landscape, tuner->goals);
    tuning->engine_fields =
        engine_fields(*scenario_params(tuning->request->plan->trials.at[0].scenario),
                      landscape.knobs, &tuning->choice.values);
    tuning->points = landscape.points;
    tuning->is_partial = landscape.is_stopped;
    interrupt_catch(); /* The best so far is still to be played. */
    bool is_shown = show_left_out(tuner, &landscape, error) && show_best(tuner, error);
    folds_clear(&tuner->folds);
    return is_shown;
}

bool tune(Tuning *tuning, const TuneRequest *request, GError **error)
{
    *tuning = (Tuning){.request = request, .failed = study_run_list()};
    const Plan *plan = request->plan;
    g_autoptr(TrackStore) store = track_store_new(plan, WHOLE_STUDY, true);
    size_t expected_runs = choice_budget(&request->knobs) * plan->trials.count;
    Tuner tuner = {tuning, &plan->design, &request->goals,
                   .stage = {{plan, store, .with_shifts = needs_shifts(&request->goals)},
                             &request->knobs,
                             request->threads,
                             progress_start(expected_runs),
                             {0}}};
    interrupt_catch();
    bool is_tuned = show_before(&tuner, error) && search_and_show(&tuner, error);
    stage_clear(&tuner.stage);
    tuning->run_count = tuner.stage.progress.done;
    return is_tuned;
}

static void showing_clear(Showing *showing)
{
    g_clear_pointer(&showing->runs, g_ptr_array_unref);
    block_clear(&showing->block);
}

void tuning_clear(Tuning *tuning)
{
    showing_clear(&tuning->before);
    showing_clear(&tuning->best);
    showing_clear(&tuning->left_out);
    free(tuning->points.at);
    g_clear_pointer(&tuning->engine_fields, g_array_unref);
    g_clear_pointer(&tuning->failed, g_ptr_array_unref);
}
