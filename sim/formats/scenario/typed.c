/* Values as people type them on a command line or into a spreadsheet. */
#include "sim/base/number.h"
#include "sim/formats/scenario/values.h"

#include <string.h>

static cJSON *typed_number(const char *text)
{
    double number = 0;
    return number_from_text(text, &number) ? cJSON_CreateNumber(number) : NULL;
}

static cJSON *typed_flag(const char *text)
{
    static const char *const pairs[] = {"false", "true", "0", "1", "no", "yes", "off", "on", NULL};
    int index = find_word(pairs, text);
    return index == VR_NONE ? NULL : cJSON_CreateBool(index % 2);
}

/* "1,2,3", "1 2 3" or "[1, 2, 3]". */
static cJSON *typed_numbers(const char *text)
{
    g_autoptr(cJSON) list = cJSON_CreateArray();
    g_auto(GStrv) parts = g_strsplit_set(text, "[], ", -1);
    for (char **part = parts; *part; part++) {
        if (**part && !cJSON_AddItemToArray(list, typed_number(*part))) {
            return NULL;
        }
    }
    return g_steal_pointer(&list);
}

static cJSON *typed_value(const Key *key, const char *text)
{
    switch (key->type) {
    case KEY_NUMBER:
    case KEY_COUNT:
        return typed_number(text);
    case KEY_FLAG:
        return typed_flag(text);
    case KEY_VECTOR:
    case KEY_ROTATION:
        return typed_numbers(text);
    default:
        return NULL;
    }
}

cJSON *value_from_text(const Key *key, const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    cJSON *value = strcmp(trimmed, "null") == 0 ? cJSON_CreateNull() : typed_value(key, trimmed);
    return value ? value : cJSON_CreateString(trimmed);
}
