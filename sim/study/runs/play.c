#include "sim/study/runs/play.h"

#include "sim/base/interrupt.h"
#include "sim/base/packed.h"
#include "sim/formats/attempts.h"
#include "sim/formats/replay/columns.h"
#include "sim/formats/track/edit.h"
#include "sim/study/single/missing_hands.h"

static bool goes_on(void *context G_GNUC_UNUSED, VrRun *run G_GNUC_UNUSED)
{
    return !interrupt_requested();
}

static RunResult *simulate_until_interrupted(const VrModel *model)
{
    return simulate(model, &(Observer){.see_tick = goes_on}, 1);
}

/* The one hand that the scene gives something to let go of; VR_NO_HAND if that is not clear. */
static VrDevice releasing_hand(const VrScene *scene)
{
    bool releases[VR_HAND_COUNT] = {false};
    for (const VrItemSpec *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (item->held_by != VR_NO_HAND && item->kind == VR_KIND_BOW) {
            releases[item->held_by == VR_LEFT ? VR_RIGHT : VR_LEFT] = true;
        } else if (item->held_by != VR_NO_HAND && item->counts) {
            releases[item->held_by] = true;
        }
    }
    if (releases[VR_LEFT] == releases[VR_RIGHT]) {
        return VR_NO_HAND;
    }
    return releases[VR_LEFT] ? VR_LEFT : VR_RIGHT;
}

static bool edits_track(const TrialRow *row)
{
    return row && !(isnan(row->from) && isnan(row->to) && isnan(row->release));
}

static VrTrack *edited_track(const Trial *trial, const VrModel *model, GError **error)
{
    const TrialRow *row = trial->row;
    const VrTrack *track = model->track;
    g_autoptr(VrTrack) released = NULL;
    if (!isnan(row->release)) {
        released = track_with_release(track, releasing_hand(model->scene), row->release, error);
        track = released;
    }
    if (track && (row->release <= row->from || row->release > row->to)) {
        fail(error, "the release at %g s is not between `from` and `to`", row->release);
        track = NULL;
    }
    VrTrack *cut = track ? track_cut(track, isnan(row->from) ? 0 : row->from,
                                     isnan(row->to) ? INFINITY : row->to, error)
                         : NULL;
    g_prefix_error(error, "%s: line %zu: ", trial->table->path, row->line);
    return cut;
}

static ShiftedScore score_when_shifted(VrModel model, int samples)
{
    g_autoptr(VrTrack) track = track_with_releases_moved(model.track, VR_NO_HAND, samples);
    model.track = track;
    g_autoptr(RunResult) result = simulate_until_interrupted(&model);
    return shifted_score_of(result);
}

static GBytes *packed_tally(const Playing *playing, const Trial *trial, const VrModel *model,
                            const RunResult *result)
{
    Tally tally = tally_of(result, trial->row ? trial->row->observed : OBSERVED_NOTHING);
    tally.recorded_runs = !trial->player && model->track->count > 0;
    tally.synthetic_runs = trial->player != NULL;
    tally.adapting_runs = trial->player && model->params.player_adapt;
    tally.inferred_runs = model->track->releases_inferred;
    if (model->track->releases_inferred && playing->with_shifts) {
        tally.earlier = score_when_shifted(*model, -1);
        tally.later = score_when_shifted(*model, 1);
    }
    return pack_doubles(&tally, sizeof tally);
}

static void keep_marks(StudyRun *run, const RunResult *result)
{
    run->marks = g_new(Mark, result->attempts.count);
    for (size_t index = 0; index < result->attempts.count; index++) {
        const VrAttempt *attempt = &result->attempts.at[index];
        if (attempt->scored) {
            run->marks[run->mark_count++] =
                (Mark){attempt->time, attempt->hit, attempt->miss_distance};
        }
    }
}

static void keep_attempts(StudyRun *run, const VrModel *model, const RunResult *result)
{
    run->attempts = g_new0(char *, result->attempts.count + 1);
    for (size_t index = 0; index < result->attempts.count; index++) {
        GString *line = g_string_new(NULL);
        attempt_write_row(line, model, &result->attempts.at[index]);
        run->attempts[index] = g_string_free(line, FALSE);
    }
}

static bool play_model(const Playing *playing, StudyRun *run, VrModel model, GError **error)
{
    const Trial *trial = &playing->plan->trials.at[run->trial];
    g_autoptr(VrTrack) edited = NULL;
    if (edits_track(trial->row)) {
        edited = edited_track(trial, &model, error);
        model.track = edited;
    }
    if (!model.track) {
        return false;
    }
    g_autoptr(RunResult) result = simulate_until_interrupted(&model);
    run->hash = result->hash;
    run->tally = packed_tally(playing, trial, &model, result);
    if (playing->with_marks) {
        keep_marks(run, result);
    }
    run->sketch = playing->sketch ? playing->sketch(&model, result) : NULL;
    if (playing->with_attempts) {
        keep_attempts(run, &model, result);
    }
    return true;
}

/* NULL if there are none. `path` is NULL unless the track is a file. */
static GPtrArray *warnings_of(const LoadedTrack *loaded, const char *path, const Scenario *scenario)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    for (size_t index = 0; index < loaded->warnings->len; index++) {
        g_ptr_array_add(warnings, g_strdup(loaded->warnings->pdata[index]));
    }
    if (path) {
        warn_of_missing_hands(scenario_scene(scenario), loaded->track, path, warnings);
    }
    return warnings->len > 0 ? g_steal_pointer(&warnings) : NULL;
}

static bool play_scenario(const Playing *playing, StudyRun *run, const Scenario *scenario,
                          GError **error)
{
    const Trial *trial = &playing->plan->trials.at[run->trial];
    g_autoptr(LoadedTrack) loaded = track_store_get(playing->store, run->trial, scenario);
    if (!loaded->track) {
        return fail(error, "%s", loaded->error->message);
    }
    run->warnings = warnings_of(loaded, plan_track(playing->plan, run->trial), scenario);
    run->track_digest = playing->with_digest && !trial->player ? track_digest(loaded->track) : 0;
    VrModel model = scenario_model(scenario, loaded->track);
    return trial_intended_target(trial, scenario, &model.intended_target, error) &&
           play_model(playing, run, model, error);
}

static bool play(const Playing *playing, StudyRun *run, const Grid *grid, GError **error)
{
    const Trial *trial = &playing->plan->trials.at[run->trial];
    if (trial->error) {
        return fail(error, "%s", trial->error);
    }
    g_autofree Setting *settings = g_new(Setting, grid->count);
    grid_settings(grid, run->point, settings);
    g_autoptr(Scenario) scenario = trial_scenario(trial, settings, grid->count, error);
    return scenario && play_scenario(playing, run, scenario, error);
}

StudyRun *play_run(const Playing *playing, const Grid *grid, size_t point, size_t trial)
{
    g_autoptr(StudyRun) run = study_run_new(point, trial);
    g_autoptr(GError) error = NULL;
    if (!interrupt_requested() && !play(playing, run, grid, &error)) {
        run->error = g_strdup(error->message);
    }
    return interrupt_requested() ? NULL : g_steal_pointer(&run);
}
