#include "sim/base/json_fields.h"

void json_add_figure(cJSON *object, const char *key, double figure)
{
    cJSON_AddItemToObject(object, key,
                          isfinite(figure) ? cJSON_CreateNumber(figure) : cJSON_CreateNull());
}

void json_add_text(cJSON *object, const char *key, const char *text)
{
    cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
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
