#include "sim/study/explain/question.h"

#include "sim/base/json_fields.h"

cJSON *part_that_applies(void)
{
    cJSON *part = cJSON_CreateObject();
    cJSON_AddTrueToObject(part, "applies");
    return part;
}

cJSON *part_that_does_not_apply(const char *reason)
{
    cJSON *part = cJSON_CreateObject();
    cJSON_AddFalseToObject(part, "applies");
    json_add_text(part, "reason", reason);
    return part;
}

VrModel model_with(const Question *question, const char *key, double value)
{
    VrModel model = question->model;
    vr_set_param(&model.params, vr_find_param(key), value);
    return model;
}

Rerun add_trial(cJSON *trial, const Question *question, const VrModel *model,
                const VrState *snapshot, const Sought *sought)
{
    cJSON *arc = question->with_arcs ? cJSON_AddArrayToObject(trial, "arc") : NULL;
    Rerun again = rerun(model, snapshot, sought, arc);
    rerun_add_json(trial, model, &again);
    return again;
}

cJSON *add_entry(cJSON *list)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddItemToArray(list, entry);
    return entry;
}
