#include "sim/formats/events.h"

#include "sim/formats/names.h"

static cJSON *thing_json(const VrScene *scene, VrThing thing)
{
    g_autofree char *id = thing_id(scene, thing);
    return cJSON_CreateString(id);
}

static cJSON *things_json(const VrScene *scene, VrValue value)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t index = 0; index < value.thing_count; index++) {
        cJSON_AddItemToArray(list, thing_json(scene, value.things[index]));
    }
    return list;
}

static cJSON *value_json(const VrScene *scene, VrValue value)
{
    switch (value.type) {
    case VR_VALUE_NUMBER:
        return cJSON_CreateNumber(value.number);
    case VR_VALUE_VECTOR:
        return json_vector(value.vector);
    case VR_VALUE_WORD:
        return cJSON_CreateString(value.word);
    case VR_VALUE_TRUE:
        return cJSON_CreateTrue();
    case VR_VALUE_THING:
        return thing_json(scene, *value.things);
    case VR_VALUE_THINGS:
        return things_json(scene, value);
    case VR_VALUE_ABSENT:
        break;
    }
    return NULL;
}

static cJSON *event_json(const VrScene *scene, const VrEvents *events, const VrEvent *event)
{
    const VrEventInfo *info = &vr_event_table[event->type];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "tick", (double)event->tick);
    cJSON_AddNumberToObject(json, "time", event->time);
    cJSON_AddStringToObject(json, "type", info->type);
    for (const VrEventField *field = info->fields; field->key; field++) {
        cJSON *value = value_json(scene, vr_event_value(events, event, field->slot));
        if (value) {
            cJSON_AddItemToObjectCS(json, field->key, value);
        }
    }
    return json;
}

void events_write(GString *text, const VrScene *scene, const VrEvents *events)
{
    for (size_t index = 0; index < events->list.count; index++) {
        g_autoptr(cJSON) json = event_json(scene, events, &events->list.at[index]);
        json_print_compact(text, json);
        g_string_append_c(text, '\n');
    }
}
