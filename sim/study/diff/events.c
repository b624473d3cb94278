#include "sim/study/diff/events.h"

#include "sim/base/json_fields.h"
#include "sim/study/diff/summaries.h"

/* NULL if the replay's version had no such type. */
static const cJSON *keys_of_type(const Playback *playback, const char *type)
{
    return type ? json_member(json_member(playback->replay->header, "eventTypes"), type) : NULL;
}

static cJSON *events_known_to(const Playback *other, const char *text)
{
    cJSON *events = cJSON_CreateArray();
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(cJSON) event = json_parse(*line, strlen(*line), "", NULL);
        if (keys_of_type(other, json_text(event, "type"))) {
            cJSON_AddItemToArray(events, g_steal_pointer(&event));
        }
    }
    return events;
}

static const char *subject_of(const cJSON *event)
{
    static const char *const keys[] = {"item", "target", "device", "hand"};
    for (size_t index = 0; index < G_N_ELEMENTS(keys); index++) {
        if (json_text(event, keys[index])) {
            return json_text(event, keys[index]);
        }
    }
    return NULL;
}

/* NULL unless the two differ in `key`. One of them may be NULL. */
static cJSON *compare_key(const cJSON *a, const cJSON *b, const char *key)
{
    if (json_is_identical(json_member(a, key), json_member(b, key))) {
        return NULL;
    }
    g_autofree char *field = g_str_equal(key, "type")
                                 ? g_strdup("event")
                                 : g_strdup_printf("%s.%s", json_text(a, "type"), key);
    cJSON *difference = cJSON_CreateObject();
    json_add_text(difference, "thing", subject_of(a ? a : b));
    json_add_text(difference, "field", field);
    add_both(difference, json_member(a, key), json_member(b, key));
    return difference;
}

static cJSON *compare_event(const cJSON *a, const cJSON *b, const cJSON *keys_a,
                            const cJSON *keys_b)
{
    cJSON *difference = compare_key(a, b, "type");
    difference = difference ? difference : compare_key(a, b, "time");
    for (const cJSON *key = keys_a ? keys_a->child : NULL; key && !difference; key = key->next) {
        if (cJSON_IsString(key) && json_lists_text(keys_b, key->valuestring)) {
            difference = compare_key(a, b, key->valuestring);
        }
    }
    return difference;
}

cJSON *diff_events(const Playback *a, const Playback *b)
{
    if (g_strcmp0(a->events, b->events) == 0) {
        return NULL;
    }
    g_autoptr(cJSON) events_a = events_known_to(b, a->events);
    g_autoptr(cJSON) events_b = events_known_to(a, b->events);
    const cJSON *in_a = events_a->child;
    const cJSON *in_b = events_b->child;
    for (; in_a && in_b; in_a = in_a->next, in_b = in_b->next) {
        const char *type = json_text(in_a, "type");
        cJSON *difference = compare_event(in_a, in_b, keys_of_type(a, type), keys_of_type(b, type));
        if (difference) {
            return difference;
        }
    }
    return compare_key(in_a, in_b, "type");
}
