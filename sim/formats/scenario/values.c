#include "sim/formats/scenario/values.h"

#include "sim/base/suggest.h"

#include <string.h>

/* Below this, a quaternion's direction is rounding noise. */
#define MIN_QUATERNION_LENGTH 1e-6

bool get_numbers(const cJSON *json, double *numbers, int count)
{
    const cJSON *element = cJSON_IsArray(json) ? json->child : NULL;
    for (int i = 0; i < count; i++, element = element->next) {
        if (!element || !cJSON_IsNumber(element)) {
            return false;
        }
        numbers[i] = element->valuedouble;
    }
    return !element;
}

static bool is_in_range(const Key *key, double number)
{
    return number >= key->min && number <= key->max;
}

static bool refuse_range(const Place *place, const Key *key, GError **error)
{
    Key scalar = {.type = KEY_NUMBER, .min = key->min, .max = key->max};
    g_autofree char *range = key_range_text(&scalar);
    g_autofree char *expected =
        g_strdup_printf("a %snumber in the range %s%s%s", key->type == KEY_COUNT ? "whole " : "",
                        range, key->unit ? " " : "", key->unit ? key->unit : "");
    return refuse_value(place, expected, error);
}

static bool check_number(const Place *place, const Key *key, GError **error)
{
    const cJSON *json = place->json;
    if (cJSON_IsString(json) &&
        g_regex_match_simple("^\\s*[-+]?\\d+,\\d+\\s*$", json->valuestring, 0, 0)) {
        return refuse_value(place, "one number, with a decimal point and no comma", error);
    }
    bool fits = cJSON_IsNumber(json) && is_in_range(key, json->valuedouble) &&
                (key->type != KEY_COUNT || json->valuedouble == floor(json->valuedouble));
    return fits || refuse_range(place, key, error);
}

static bool check_parts(const Place *place, const Key *key, GError **error)
{
    const cJSON *part = NULL;
    cJSON_ArrayForEach (part, place->json) {
        if (!is_in_range(key, part->valuedouble)) {
            Place part_place = place_of(place, part);
            return refuse_range(&part_place, key, error);
        }
    }
    return true;
}

static bool read_vector(const Place *place, const Key *key, Vec3 *vector, GError **error)
{
    double parts[3];
    if (!get_numbers(place->json, parts, 3)) {
        return refuse_value(place, "three numbers, [x, y, z]", error);
    }
    *vector = (Vec3){parts[0], parts[1], parts[2]};
    return check_parts(place, key, error);
}

static bool read_rotation(const Place *place, const Key *key, Quat *rotation, GError **error)
{
    double parts[4];
    bool is_euler = get_numbers(place->json, parts, 3);
    if (!is_euler && !get_numbers(place->json, parts, 4)) {
        return refuse_value(place, "three Euler angles in degrees or a quaternion [x, y, z, w]",
                            error);
    }
    if (!check_parts(place, key, error)) {
        return false;
    }
    if (is_euler) {
        *rotation = quat_from_euler_degrees((Vec3){parts[0], parts[1], parts[2]});
        return true;
    }
    Quat given = {parts[0], parts[1], parts[2], parts[3]};
    if (sqrt(quat_dot(given, given)) < MIN_QUATERNION_LENGTH) {
        return refuse(place, error, "a quaternion cannot be zero; no rotation is [0, 0, 0, 1]");
    }
    *rotation = quat_normalize(given);
    return true;
}

static bool read_word(const Place *place, const Key *key, int *index, GError **error)
{
    const char *word = cJSON_GetStringValue(place->json);
    int found = find_word(key->words, word);
    if (found != VR_NONE) {
        *index = found;
        return true;
    }
    g_autofree char *choices = key_range_text(key);
    if (!word) {
        return refuse_value(place, choices, error);
    }
    g_autofree char *hint = suggest(word, key->words);
    return refuse(place, error, "expected %s, not \"%s\"%s", choices, word, hint);
}

bool read_value(const Place *place, const Key *key, void *draft, GError **error)
{
    const cJSON *json = place->json;
    void *field = (char *)draft + key->offset;
    switch (key->type) {
    case KEY_NUMBER:
        *(double *)field = json->valuedouble;
        return check_number(place, key, error);
    case KEY_COUNT:
        *(int *)field = json->valueint;
        return check_number(place, key, error);
    case KEY_FLAG:
        *(bool *)field = cJSON_IsTrue(json);
        return cJSON_IsBool(json) || refuse_value(place, "true or false", error);
    case KEY_WORD:
        return read_word(place, key, field, error);
    case KEY_VECTOR:
        return read_vector(place, key, field, error);
    case KEY_ROTATION:
        return read_rotation(place, key, field, error);
    default:
        *(const char **)field = json->valuestring;
        return cJSON_IsString(json) || refuse_value(place, "text in quotes", error);
    }
}

static cJSON *number_or_null(const Key *key, double number)
{
    return is_in_range(key, number) ? cJSON_CreateNumber(number) : cJSON_CreateNull();
}

static cJSON *text_or_null(const char *text)
{
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static cJSON *euler_degrees(Quat rotation)
{
    /* Adding zero turns -0 into 0. */
    return json_vector(vec3_add(vec3_scale(quat_to_euler(rotation), vr_degrees(1)), VEC3_ZERO));
}

cJSON *value_to_json(const Key *key, const void *draft)
{
    const void *field = (const char *)draft + key->offset;
    switch (key->type) {
    case KEY_NUMBER:
        return number_or_null(key, *(const double *)field);
    case KEY_COUNT:
        return number_or_null(key, *(const int *)field);
    case KEY_FLAG:
        return cJSON_CreateBool(*(const bool *)field);
    case KEY_WORD:
        return text_or_null(*(const int *)field < 0 ? NULL : key->words[*(const int *)field]);
    case KEY_TEXT:
        return text_or_null(*(const char *const *)field);
    case KEY_VECTOR:
        return is_in_range(key, ((const Vec3 *)field)->x) ? json_vector(*(const Vec3 *)field)
                                                          : cJSON_CreateNull();
    case KEY_ROTATION:
        return euler_degrees(*(const Quat *)field);
    default:
        return cJSON_CreateNull();
    }
}

cJSON *default_to_json(const Key *key, const void *defaults)
{
    return key->required || key->fallback ? cJSON_CreateNull() : value_to_json(key, defaults);
}
