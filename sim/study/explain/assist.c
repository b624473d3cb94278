/* Why the aim assist locked or did not, found by changing one of its settings at a time. */
#include "sim/base/json_fields.h"
#include "sim/formats/summary.h"
#include "sim/study/explain/question.h"

static bool locks_with(const Question *question, const char *key, double value)
{
    return rerun_with(question, (Change){key, value}, NULL, NULL).locked_target != VR_NONE;
}

/* Between a length that does not lock and one that does; to the centimetre. */
static double least_that_locks(const Question *question, const char *key, double low, double high)
{
    int64_t fails = (int64_t)(low * 100);
    int64_t locks = (int64_t)(high * 100);
    while (locks - fails > 1) {
        int64_t middle = (fails + locks) / 2;
        *(locks_with(question, key, (double)middle / 100) ? &locks : &fails) = middle;
    }
    return (double)locks / 100;
}

static void add_alternative(cJSON *part, const Question *question, const char *key, double value)
{
    const VrParamInfo *info = vr_find_param(key);
    VrParams params = question->model.params;
    vr_set_param(&params, info, value);
    cJSON *trial = cJSON_AddObjectToObject(part, "alternative");
    json_add_text(trial, "key", key);
    cJSON_AddItemToObject(trial, "value", param_value_json(&params, info));
    add_trial(trial, question, (Change){key, value}, NULL);
}

/* Each of these returns whether the setting is what kept the spear from locking. */
static bool try_switch(cJSON *part, const Question *question, const char *key, bool value)
{
    bool locks = locks_with(question, key, value);
    if (locks) {
        add_alternative(part, question, key, value);
    }
    return locks;
}

static bool try_larger(cJSON *part, const Question *question, const char *key)
{
    const VrParamInfo *info = vr_find_param(key);
    bool locks = locks_with(question, key, info->max);
    if (locks) {
        double actual = vr_get_param(&question->model.params, info);
        add_alternative(part, question, key, least_that_locks(question, key, actual, info->max));
    }
    return locks;
}

static const char *find_cause(cJSON *part, const Question *question)
{
    if (question->actual.locked_target != VR_NONE) {
        add_alternative(part, question, "aimAssist.enabled", false);
        return "inBeam";
    }
    if (!question->model.params.aim_assist_enabled) {
        add_alternative(part, question, "aimAssist.enabled", true);
        return "disabled";
    }
    if (try_switch(part, question, "aimAssist.lineOfSight", false)) {
        return "hidden";
    }
    if (try_larger(part, question, "aimAssist.length")) {
        return "tooFar";
    }
    return try_larger(part, question, "aimAssist.radius") ? "outsideBeam" : "noTarget";
}

cJSON *explain_assist(const Question *question)
{
    const Rerun *actual = &question->actual;
    if (actual->attempt.weapon != VR_KIND_SPEAR) {
        return part_that_does_not_apply("aimAssist steers only spears");
    }
    bool locked = actual->locked_target != VR_NONE;
    cJSON *part = part_that_applies();
    cJSON_AddBoolToObject(part, "locked", locked);
    json_add_text(part, "target",
                  locked ? question->model.scene->targets[actual->locked_target].id : NULL);
    json_add_figure(part, "delay", locked ? actual->lock_time - actual->attempt.time : NAN);
    json_add_text(part, "cause", find_cause(part, question));
    return part;
}

cJSON *explain_gaze_assist(const Question *question)
{
    cJSON *part = part_that_applies();
    add_alternative(part, question, "throw.xri.gazeAssist", false);
    return part;
}
