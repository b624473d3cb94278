#include "sim/study/check/check.h"

#include "sim/base/json_fields.h"
#include "sim/formats/golden.h"
#include "sim/formats/names.h"
#include "sim/formats/summary.h"
#include "sim/study/check/expect.h"
#include "sim/study/check/find.h"
#include "sim/study/diff/other_runs.h"
#include "sim/study/diff/replays.h"
#include "sim/study/single/recorder.h"
#include "sim/study/single/witness.h"

#include <string.h>

static void judge_comparison(Check *check)
{
    if (!json_flag(check->comparison, "same")) {
        check->status = MAX(check->status, CHECK_FAILED);
    }
}

static bool check_replay(Check *check, const CheckPlan *plan, GError **error)
{
    g_autoptr(Replay) stored = replay_load(check->path, error);
    g_auto(ChosenTrack) chosen = {0};
    if (!stored || !choose_replayed(&chosen, stored, error)) {
        return false;
    }
    check_note_choice(check, &chosen);
    g_autoptr(RunResult) result = NULL;
    g_autoptr(Replay) fresh = record_run(&chosen, &result, error);
    check->comparison = fresh ? diff_replays(stored, fresh, plan->tolerance, error) : NULL;
    if (!check->comparison) {
        return false;
    }
    check->golden = g_steal_pointer(&stored->summary);
    check->summary = g_steal_pointer(&fresh->summary);
    judge_comparison(check);
    if (plan->update && check_has_failed(check)) {
        check_conclude(check, CHECK_FAILED, "--update leaves replays alone; record this one again");
    }
    return true;
}

static bool run_listed(Check *check, const Playlist *list, size_t index, Totals *totals,
                       GError **error)
{
    g_auto(ChosenTrack) chosen = chosen_track_new();
    if (!choose_listed(&chosen, list, index, error)) {
        return false;
    }
    check_note_choice(check, &chosen);
    g_autoptr(Witness) witness = witness_new(chosen.scenario, chosen.track);
    VrModel model = chosen_model(&chosen);
    g_autoptr(RunResult) result = simulate(&model, &(Observer){witness, witness_see_tick}, 1);
    g_autoptr(cJSON) summary = witness_summary(witness, result, false);
    totals_add(totals, result);
    if (index == 0) {
        check->summary = g_steal_pointer(&summary);
    } else {
        g_autofree char *name = playlist_name(list, index);
        other_runs_add(check->summary, name, summary);
    }
    return true;
}

static bool run_scenario(Check *check, const Scenario *scenario, const CheckPlan *plan,
                         GError **error)
{
    g_auto(Playlist) list = {0};
    Totals totals = {0};
    bool done = playlist_find(&list, scenario, NULL, plan->format, check->warnings, error) &&
                run_listed(check, &list, 0, &totals, error);
    if (done && list.players->len > 0) {
        uint64_t players = json_digest(json_member(scenario_json(scenario), "players"));
        json_add_text(check->summary, "players", hash_text(players).digits);
    }
    if (done && playlist_count(&list) > 1) {
        check->first_run = playlist_name(&list, 0);
    }
    for (size_t index = 1; done && index < playlist_count(&list); index++) {
        done = run_listed(check, &list, index, &totals, error);
    }
    if (done) {
        expect_enforce(check, scenario, &totals);
    }
    return done;
}

/* A golden that still holds is not rewritten, so that a new release of vrsim changes no file. */
static bool needs_update(const Check *check, const CheckPlan *plan)
{
    if (!json_flag(check->comparison, "same")) {
        return true;
    }
    const cJSON *changed = json_member(check->comparison, "changed")->child;
    return isnan(plan->tolerance) && changed && !g_str_equal(changed->valuestring, "arithmetic");
}

static bool judge_by_golden(Check *check, const char *golden_path, const CheckPlan *plan,
                            GError **error)
{
    bool exists = g_file_test(golden_path, G_FILE_TEST_EXISTS);
    check->golden = exists ? golden_load(golden_path, error) : NULL;
    if (exists && !check->golden) {
        check_conclude(check, CHECK_ERROR, "to replace the golden, delete it and use --update");
        return false;
    }
    if (exists) {
        check->comparison = compare_with_golden(check->golden, check->summary, plan->tolerance);
        json_add_text(check->comparison, "firstRun", check->first_run);
    }
    if (plan->update && check_has_failed(check)) {
        check_conclude(check, CHECK_FAILED, "so its golden is not written");
    } else if (plan->update) {
        check->status = needs_update(check, plan) ? CHECK_UPDATED : CHECK_PASSED;
    } else if (exists) {
        judge_comparison(check);
    } else {
        check_conclude(check, CHECK_FAILED, "its golden %s is missing; --update writes it",
                       golden_path);
    }
    return true;
}

static bool has_something_to_play(const Scenario *scenario)
{
    return scenario_track_patterns(scenario)[0] || scenario_scene(scenario)->launch_count > 0 ||
           cJSON_GetArraySize(json_member(scenario_json(scenario), "players")) > 0;
}

static bool check_scenario(Check *check, const char *golden_path, const CheckPlan *plan,
                           GError **error)
{
    g_autoptr(Scenario) scenario = scenario_load(check->path, error);
    if (!scenario) {
        return false;
    }
    check_note_inputs(check, scenario_files(scenario));
    if (has_something_to_play(scenario)) {
        return plan->adjust(plan->context, scenario, &check->usage_error) &&
               run_scenario(check, scenario, plan, error) &&
               judge_by_golden(check, golden_path, plan, error);
    }
    check_conclude(check, CHECK_SKIPPED, "it has no track, player or launch");
    if (g_file_test(golden_path, G_FILE_TEST_EXISTS)) {
        check_conclude(check, CHECK_FAILED, "so its golden %s checks nothing; delete it",
                       golden_path);
    }
    return true;
}

/* What cannot be parsed may be a broken scenario. A version such as "1.2.3" is a package's. */
static bool may_be_scenario(const char *path)
{
    g_autoptr(cJSON) json = json_load(path, NULL);
    const char *version_text = json_text(json, "version");
    return !json || (json_member(json, "version") && !(version_text && strchr(version_text, '.')));
}

Check *check_file(const char *path, const CheckPlan *plan)
{
    FoundKind kind = found_kind(path);
    g_autofree char *golden_path = golden_path_of(path);
    if (kind == FOUND_JSON && !g_file_test(golden_path, G_FILE_TEST_EXISTS) &&
        !may_be_scenario(path)) {
        return NULL;
    }
    Check *check = check_new(path);
    g_autoptr(GError) error = NULL;
    if (kind == FOUND_JSON) {
        check_scenario(check, golden_path, plan, &error);
    } else if (kind == FOUND_REPLAY) {
        check_replay(check, plan, &error);
    } else {
        check_conclude(check, CHECK_FAILED,
                       "its scenario is gone; restore that, or delete the golden");
    }
    if (error) {
        g_ptr_array_insert(check->messages, 0, g_strdup(error->message));
        check->status = CHECK_ERROR;
    }
    return check;
}
