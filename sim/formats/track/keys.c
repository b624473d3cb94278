#include "sim/formats/track/keys.h"

#include "sim/base/suggest.h"

#include <string.h>

bool keys_check(const cJSON *object, const char *const *keys, GError **error)
{
    if (!cJSON_IsObject(object)) {
        return fail(error, "expected an object");
    }
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, object) {
        if (!g_strv_contains(keys, member->string) && strcmp(member->string, "note") != 0) {
            g_autofree char *hint = suggest(member->string, keys);
            return fail(error, "unknown key \"%s\"%s", member->string, hint);
        }
    }
    return true;
}

bool key_string(const cJSON *object, const char *key, const char **string, GError **error)
{
    const cJSON *member = json_member(object, key);
    if (cJSON_IsString(member)) {
        *string = member->valuestring;
        return true;
    }
    return !member || fail(error, "%s: expected a string", key);
}

bool key_flag(const cJSON *object, const char *key, bool *flag, GError **error)
{
    const cJSON *member = json_member(object, key);
    *flag = member ? cJSON_IsTrue(member) : *flag;
    return !member || cJSON_IsBool(member) || fail(error, "%s: expected true or false", key);
}

bool key_number(const cJSON *object, const char *key, double *number, GError **error)
{
    const cJSON *member = json_member(object, key);
    if (cJSON_IsNumber(member) && isfinite(member->valuedouble)) {
        *number = member->valuedouble;
        return true;
    }
    return !member || fail(error, "%s: expected a number", key);
}

bool key_positive(const cJSON *object, const char *key, double *number, GError **error)
{
    return key_number(object, key, number, error) &&
           (!json_member(object, key) || *number > 0 ||
            fail(error, "%s: expected a number above 0", key));
}

bool key_word(const cJSON *object, const char *key, const char *const *words, int *index,
              GError **error)
{
    const cJSON *member = json_member(object, key);
    for (int word = 0; cJSON_IsString(member) && words[word]; word++) {
        if (g_ascii_strcasecmp(member->valuestring, words[word]) == 0) {
            *index = word;
            return true;
        }
    }
    g_autofree char *choices = member ? g_strjoinv(", ", (char **)words) : NULL;
    return !member || fail(error, "%s: expected one of %s", key, choices);
}

bool key_within(const char *key, bool succeeded, GError **error)
{
    if (!succeeded) {
        g_prefix_error(error, "%s: ", key);
    }
    return succeeded;
}
