#include "sim/study/explain/explain.h"

#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/study/explain/question.h"

#include <stdlib.h>

static const ScanRange multipliers = {"throw.forceMultiplier", 0.1, 10, 1000};
static const ScanRange bow_speeds = {"bow.maxSpeed", 5, 200, 100};
static const ScanRange turn_rates = {"aimAssist.turnRate", 0.5, 100, 10};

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
    return is_bow_shot(question) ? "shot" : "throw";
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
        VrModel model = model_with(question, key, word);
        cJSON *trial = add_entry(trials);
        json_add_text(trial, "value", info->words[word]);
        add_trial(trial, question, &model, NULL, &question->sought);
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
}

static void add_parts(cJSON *json, const Question *question)
{
    cJSON_AddItemToObject(json, "assist", explain_assist(question));
    cJSON_AddItemToObject(json, "timing", explain_timing(question));
    add_throw_parts(json, question);
    if (is_bow_shot(question)) {
        cJSON_AddItemToObject(json, "bowSpeed", explain_range(question, &bow_speeds));
        cJSON_AddItemToObject(json, "bowAim", explain_choice(question, "bow.aim"));
    }
    if (question->actual.locked_target != VR_NONE) {
        cJSON_AddItemToObject(json, "turnRate", explain_range(question, &turn_rates));
    }
}

static void refuse_number(const VrModel *model, int number, GError **error)
{
    g_autoptr(RunResult) result = simulate(model, NULL, 0);
    if (result->attempts.count == 0) {
        fail(error, "--attempt %d: this run has no throw, shot or launch; `vrsim run` says why",
             number);
    } else {
        fail(error, "--attempt %d: the attempts of this run are 1 to %zu", number,
             result->attempts.count);
    }
}

cJSON *explain_attempt(const VrModel *model, int number, bool with_arcs, GError **error)
{
    Rerun actual = rerun(model, NULL, &(Sought){.number = number}, NULL);
    if (!actual.made) {
        refuse_number(model, number, error);
        return NULL;
    }
    Question question = {*model, sought_like(&actual.attempt), actual, NULL, with_arcs};
    question.model.intended_target = actual.attempt.intended_target;
    VrState *snapshot = snapshot_before(&question.model, actual.attempt.time - RELEASE_REACH);
    question.snapshot = snapshot;
    cJSON *json = attempt_json(model, &actual.attempt);
    json_add_text(json, "kind", kind_of(&question));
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
