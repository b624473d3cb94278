#include "sim/formats/golden.h"

#include "sim/formats/summary.h"

#include <string.h>

/* It rises only for a change that earlier readers would misread; an added member is none. */
enum { GOLDEN_VERSION = 1 };

static char *replace_suffix(const char *path, const char *old_suffix, const char *new_suffix)
{
    size_t kept = strlen(path) - (g_str_has_suffix(path, old_suffix) ? strlen(old_suffix) : 0);
    return g_strdup_printf("%.*s%s", (int)kept, path, new_suffix);
}

char *golden_path_of(const char *scenario_path)
{
    g_autofree char *plain = replace_suffix(scenario_path, ".zst", "");
    return replace_suffix(plain, ".json", GOLDEN_SUFFIX);
}

char *golden_scenario_path(const char *golden_path)
{
    return replace_suffix(golden_path, GOLDEN_SUFFIX, ".json");
}

/* Takes over `json`, which may be NULL. */
static cJSON *checked(cJSON *json, const char *path, GError **error)
{
    g_autoptr(cJSON) golden = json;
    if (!golden || !check_stored_version(golden, GOLDEN_VERSION, path, "golden", error)) {
        return NULL;
    }
    const char *flaw = summary_flaw(golden);
    if (flaw) {
        fail(error, "%s: the golden is damaged: \"%s\" is missing or malformed", path, flaw);
        return NULL;
    }
    return g_steal_pointer(&golden);
}

cJSON *golden_load(const char *path, GError **error)
{
    return checked(json_load(path, error), path, error);
}

cJSON *golden_parse(const char *text, size_t length, const char *path, GError **error)
{
    return checked(json_parse(text, length, path, error), path, error);
}

bool golden_save(const char *path, const cJSON *summary, GError **error)
{
    g_autoptr(cJSON) golden = cJSON_CreateObject();
    cJSON_AddNumberToObject(golden, "version", GOLDEN_VERSION);
    cJSON *member = NULL;
    cJSON_ArrayForEach (member, summary) {
        cJSON_AddItemReferenceToObject(golden, member->string, member);
    }
    return json_save(path, golden, error);
}
