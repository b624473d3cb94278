#include "sim/base/json.h"

#include "sim/base/bits.h"

const cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

cJSON *json_vector(Vec3 vector)
{
    return cJSON_CreateDoubleArray((const double[]){vector.x, vector.y, vector.z}, 3);
}

bool json_is_identical(const cJSON *a, const cJSON *b)
{
    if (cJSON_IsNumber(a) && cJSON_IsNumber(b)) {
        return bits_of(a->valuedouble) == bits_of(b->valuedouble);
    }
    if (!cJSON_IsArray(a) || !cJSON_IsArray(b)) {
        return a == b || cJSON_Compare(a, b, true);
    }
    for (a = a->child, b = b->child; a && b && json_is_identical(a, b);) {
        a = a->next;
        b = b->next;
    }
    return !a && !b;
}
