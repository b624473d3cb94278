#include "sim/study/diff/outcomes.h"

#include "core/model/events.h"
#include "sim/base/json_fields.h"
#include "sim/formats/summary.h"

static const char *const attempt_keys[] = {"hit", "hitTarget", "scored"};

static const VrEventType outcome_events[] = {
    VR_EVENT_GRAB,    VR_EVENT_RELEASE,  VR_EVENT_SLIP,      VR_EVENT_BREAK,      VR_EVENT_LAUNCH,
    VR_EVENT_LOCK,    VR_EVENT_HIT,      VR_EVENT_KILL,      VR_EVENT_EXPLODE,    VR_EVENT_FIRE,
    VR_EVENT_DEFLECT, VR_EVENT_BLOCK,    VR_EVENT_HIT_TAKEN, VR_EVENT_FORCE_GRAB, VR_EVENT_CONTEXT,
    VR_EVENT_MOUNT,   VR_EVENT_DISMOUNT, VR_EVENT_LOOT,      VR_EVENT_COLLECT,    VR_EVENT_JOB,
    VR_EVENT_BUILT,   VR_EVENT_RETRIEVE, VR_EVENT_LID};

bool is_outcome_event(const char *type)
{
    for (size_t index = 0; index < G_N_ELEMENTS(outcome_events); index++) {
        if (g_str_equal(vr_event_table[outcome_events[index]].type, type)) {
            return true;
        }
    }
    return false;
}

bool outcomes_differ(const cJSON *a, const cJSON *b)
{
    for (size_t index = 0; index < G_N_ELEMENTS(attempt_keys); index++) {
        const char *key = attempt_keys[index];
        if (!json_is_identical(json_member(a, key), json_member(b, key))) {
            return true;
        }
    }
    return false;
}

uint64_t outcomes_digest(const cJSON *summary)
{
    g_autoptr(cJSON) outcomes = cJSON_CreateArray();
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, json_member(summary, "attempts")) {
        for (size_t index = 0; index < G_N_ELEMENTS(attempt_keys); index++) {
            cJSON_AddItemToArray(outcomes,
                                 cJSON_Duplicate(json_member(element, attempt_keys[index]), true));
        }
    }
    cJSON_AddItemToArray(outcomes, cJSON_Duplicate(json_member(summary, "hitsByTarget"), true));
    cJSON *events = json_append_object(outcomes);
    cJSON_ArrayForEach (element, json_member(summary, "events")) {
        if (is_outcome_event(element->string)) {
            cJSON_AddNumberToObject(events, element->string, element->valuedouble);
        }
    }
    return json_digest(outcomes);
}
