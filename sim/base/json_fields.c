#include "sim/base/json_fields.h"

void json_add_figure(cJSON *object, const char *key, double figure)
{
    json_add_part(object, key, isfinite(figure) ? cJSON_CreateNumber(figure) : NULL);
}

void json_add_text(cJSON *object, const char *key, const char *text)
{
    json_add_part(object, key, text ? cJSON_CreateString(text) : NULL);
}

void json_add_part(cJSON *object, const char *key, cJSON *part)
{
    cJSON_AddItemToObject(object, key, part ? part : cJSON_CreateNull());
}

cJSON *json_append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

void json_append_text(cJSON *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

bool json_lists_text(const cJSON *list, const char *text)
{
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, list) {
        if (g_strcmp0(cJSON_GetStringValue(element), text) == 0) {
            return true;
        }
    }
    return false;
}

double json_figure(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(json_member(object, key));
}

const char *json_text(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(json_member(object, key));
}

bool json_flag(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_member(object, key));
}
