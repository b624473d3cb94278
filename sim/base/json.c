#include "sim/base/json.h"

const cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

cJSON *json_vector(Vec3 vector)
{
    return cJSON_CreateDoubleArray((const double[]){vector.x, vector.y, vector.z}, 3);
}
