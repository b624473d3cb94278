#include "sim/study/explain/explain.h"

#include "core/model/path.h"
#include "core/player/gaze_assist.h"
#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/study/explain/question.h"

#include <stdlib.h>

/* In seconds. What a synthetic player does later than this after a release cannot change it. */
#define LONGEST_AIMED_FLIGHT 6.0

static const ScanRange multipliers = {"throw.forceMultiplier", 0.1, 10, 1000, 0.005};
static const ScanRange bow_speeds = {"bow.maxSpeed", 5, 200, 100, 0.01};
static const ScanRange bow_offsets = {"bow.offsetX", -0.1, 0.1, 1000, 0.01};
static const ScanRange turn_rates = {"aimAssist.turnRate", 0, 100, 10, 0.02};
static const ScanRange gaze_shares = {"throw.xri.percent", 0, 1, 1000, 0.02};
static const ScanRange blast_radii = {"bomb.radius", 0, 50, 100, 0.04};

static bool is_launch(const Question *question)
{
    return question->actual.attempt.hand == VR_NO_HAND;
}

static bool is_throw(const Question *question)
{
    return !isnan(question->actual.attempt.hand_speed);
}

static bool is_bow_shot(const Question *question)
{
    return !is_launch(question) && !is_throw(question) &&
           question->actual.attempt.weapon == VR_KIND_BOW;
}

static const char *kind_of(const Question *question)
{
    if (is_launch(question)) {
        return "launch";
    }
    if (is_bow_shot(question)) {
        return "shot";
    }
    return is_throw(question) ? "throw" : "telekinesis";
}

static VrButton holding_button(const Question *question)
{
    const VrParams *params = &question->model.params;
    if (is_bow_shot(question)) {
        return params->bow_button;
    }
    return is_throw(question) ? params->grab_button : params->telekinesis_button;
}

/* The attempt under each word of a parameter. */
static cJSON *explain_choice(const Question *question, const char *key)
{
    const VrParamInfo *info = vr_find_param(key);
    cJSON *part = part_that_applies();
    json_add_text(part, "key", key);
    json_add_text(part, "value", info->words[(int)vr_get_param(&question->model.params, info)]);
    cJSON *trials = cJSON_AddArrayToObject(part, "trials");
    for (int word = 0; info->words[word]; word++) {
        cJSON *trial = json_append_object(trials);
        json_add_text(trial, "value", info->words[word]);
        add_trial(trial, question, (Change){key, word}, NULL);
    }
    return part;
}

static void add_throw_parts(cJSON *json, const Question *question)
{
    const char *reason = "it did not get its speed from a swing of the hand";
    cJSON_AddItemToObject(json, "forceMultiplier",
                          is_throw(question) ? explain_range(question, &multipliers)
                                             : part_that_does_not_apply(reason));
    cJSON_AddItemToObject(json, "estimators",
                          is_throw(question) ? explain_choice(question, "throw.estimator")
                                             : part_that_does_not_apply(reason));
    if (is_throw(question) && vr_gaze_assist_is_on(&question->model.params)) {
        cJSON_AddItemToObject(json, "gazeAssist", explain_gaze_assist(question));
        cJSON_AddItemToObject(json, "gazeShare", explain_range(question, &gaze_shares));
    }
}

static void add_parts(cJSON *json, const Question *question)
{
    cJSON_AddItemToObject(json, "assist", explain_assist(question));
    cJSON_AddItemToObject(json, "timing", explain_timing(question, holding_button(question)));
    add_throw_parts(json, question);
    if (is_bow_shot(question)) {
        cJSON_AddItemToObject(json, "bowSpeed", explain_range(question, &bow_speeds));
        cJSON_AddItemToObject(json, "bowOffset", explain_range(question, &bow_offsets));
        cJSON_AddItemToObject(json, "bowAim", explain_choice(question, "bow.aim"));
    }
    if (question->actual.locked_target != VR_NONE) {
        cJSON_AddItemToObject(json, "turnRate", explain_range(question, &turn_rates));
    }
    if (question->actual.attempt.weapon == VR_KIND_BOMB) {
        cJSON_AddItemToObject(json, "blastRadius", explain_range(question, &blast_radii));
    }
}

static void refuse_number(const VrModel *model, int number, GError **error)
{
    g_autoptr(RunResult) result = simulate(model, NULL, 0);
    if (result->attempts.count == 0) {
        fail(error, "--attempt %d: this run has no throw, shot or launch; `vrsim run` says why",
             number);
    } else if (result->attempts.count == 1) {
        fail(error, "--attempt %d: this run has only one attempt", number);
    } else {
        fail(error, "--attempt %d: the attempts of this run are 1 to %zu", number,
             result->attempts.count);
    }
}

/* The first group's first player, less the turns that come too late to matter. */
static VrPlayer player_up_to(const ChosenTrack *chosen, const VrAttempt *attempt)
{
    if (!chosen->player) {
        return (VrPlayer){0};
    }
    int count = 0;
    const PlayerGroup *group = scenario_groups(chosen->scenario, &count);
    const VrParams *params = scenario_params(chosen->scenario);
    double turns = (attempt->time + LONGEST_AIMED_FLIGHT) / params->player_interval + 2;
    bool takes_turns = group->model != VR_DUELIST;
    return (VrPlayer){group->model,
                      takes_turns ? (int)MIN(turns, group->attempts) : group->attempts,
                      chosen->player};
}

/* In degrees, seen from above: between where it started off to and where the target then was. */
static double angle_off_target(const VrModel *model, const VrAttempt *attempt)
{
    if (attempt->intended_target == VR_NONE) {
        return NAN;
    }
    Pose target = vr_target_pose(&model->scene->targets[attempt->intended_target], attempt->time);
    return vr_degrees(
        vec3_angle(vec3_horizontal(attempt->release_velocity),
                   vec3_horizontal(vec3_sub(target.position, attempt->release_position))));
}

static void add_player(cJSON *json, const Question *question)
{
    if (question->player.name) {
        cJSON *player = cJSON_AddObjectToObject(json, "player");
        json_add_text(player, "name", question->player.name);
        cJSON_AddBoolToObject(player, "adapts", question->model.params.player_adapt);
    }
}

cJSON *explain_attempt(const ChosenTrack *chosen, const ExplainPlan *plan, GError **error)
{
    VrModel model = chosen_model(chosen);
    Rerun actual = rerun(&model, NULL, &(Sought){.number = plan->attempt}, NULL);
    if (!actual.made) {
        refuse_number(&model, plan->attempt, error);
        return NULL;
    }
    model.intended_target = actual.attempt.intended_target;
    VrState *snapshot = snapshot_before(&model, actual.attempt.time - RELEASE_REACH);
    Question question = {*plan, model, player_up_to(chosen, &actual.attempt), actual, snapshot};
    cJSON *json = attempt_json(&model, &actual.attempt);
    json_add_text(json, "kind", kind_of(&question));
    json_add_figure(json, "angleOffTarget", angle_off_target(&model, &actual.attempt));
    add_player(json, &question);
    add_parts(json, &question);
    free(snapshot);
    return json;
}

void explanation_drop_arcs(cJSON *json)
{
    cJSON_DeleteItemFromObjectCaseSensitive(json, "arc");
    cJSON *member = NULL;
    cJSON_ArrayForEach (member, json) {
        if (cJSON_IsObject(member) || cJSON_IsObject(member->child)) {
            explanation_drop_arcs(member);
        }
    }
}
