#include "sim/formats/summary.h"

#include "sim/base/bits.h"
#include "sim/base/json_fields.h"
#include "sim/formats/scenario/values.h"

#include <xxhash.h>

typedef cJSON_bool (*TypeTest)(const cJSON *json);

static cJSON_bool is_scalar(const cJSON *json)
{
    return cJSON_IsNumber(json) || cJSON_IsString(json) || cJSON_IsBool(json);
}

static cJSON_bool is_attempt(const cJSON *json)
{
    return isfinite(json_figure(json, "attempt")) && isfinite(json_figure(json, "time")) &&
           cJSON_IsBool(json_member(json, "hit"));
}

static cJSON_bool is_object_or_absent(const cJSON *json)
{
    return !json || cJSON_IsObject(json);
}

static const struct {
    const char *key;
    TypeTest fits, element_fits;
} summary_members[] = {
    {"vrsim", cJSON_IsString, NULL},
    {"arithmetic", cJSON_IsString, NULL},
    {"params", cJSON_IsObject, is_scalar},
    {"scene", cJSON_IsString, NULL},
    {"track", cJSON_IsString, NULL},
    {"ticks", cJSON_IsNumber, NULL},
    {"hash", cJSON_IsString, NULL},
    {"events", cJSON_IsObject, cJSON_IsNumber},
    {"hitsByTarget", cJSON_IsObject, cJSON_IsNumber},
    {"attempts", cJSON_IsArray, is_attempt},
    {"hashes", cJSON_IsArray, cJSON_IsString},
    {"otherRuns", is_object_or_absent, cJSON_IsObject},
};

const char *summary_flaw(const cJSON *summary)
{
    for (size_t index = 0; index < G_N_ELEMENTS(summary_members); index++) {
        const cJSON *member = json_member(summary, summary_members[index].key);
        bool fits = summary_members[index].fits(member);
        for (const cJSON *element = fits && member ? member->child : NULL; element;
             element = element->next) {
            fits &= summary_members[index].element_fits(element) != 0;
        }
        if (!fits) {
            return summary_members[index].key;
        }
    }
    return NULL;
}

bool check_stored_version(const cJSON *json, int newest, const char *path, const char *noun,
                          GError **error)
{
    double version = json_figure(json, "version");
    if (version > newest) {
        return fail(error,
                    "%s: the %s is of version %g, newer than the %d that vrsim %s reads; "
                    "update vrsim",
                    path, noun, version, newest, VRSIM_VERSION);
    }
    return version >= 1 || fail(error, "%s: the %s has no valid \"version\"", path, noun);
}

static bool is_of_scene(const cJSON *member)
{
    static const char *const others[] = {"$schema",     "extends", "params", "track",
                                         "trackFormat", "players", "expect", NULL};
    return !g_strv_contains(others, member->string);
}

cJSON *scene_document(const cJSON *scenario)
{
    cJSON *scene = cJSON_CreateObject();
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, scenario) {
        if (is_of_scene(member)) {
            cJSON_AddItemToObject(scene, member->string, cJSON_Duplicate(member, true));
        }
    }
    return scene;
}

static uint64_t mix_text(const char *text, uint64_t seed)
{
    return XXH3_64bits_withSeed(text, strlen(text), seed);
}

static uint64_t mix_bits(uint64_t bits, uint64_t seed)
{
    uint64_t little_endian = GUINT64_TO_LE(bits);
    return XXH3_64bits_withSeed(&little_endian, sizeof little_endian, seed);
}

/* The members of an object are summed, and the elements of a list chained. */
uint64_t json_digest(const cJSON *json)
{
    if (cJSON_IsString(json)) {
        return mix_text(json->valuestring, 0);
    }
    if (cJSON_IsNumber(json)) {
        return mix_bits(bits_of(json->valuedouble), 0);
    }
    uint64_t digest = cJSON_IsTrue(json);
    const cJSON *child = NULL;
    cJSON_ArrayForEach (child, json) {
        if (cJSON_IsArray(json)) {
            digest = mix_bits(json_digest(child), digest);
        } else if (!is_note(child)) {
            digest += mix_text(child->string, json_digest(child));
        }
    }
    return digest;
}

uint64_t scene_digest(const cJSON *scenario)
{
    uint64_t digest = 0;
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, scenario) {
        if (is_of_scene(member) && !is_note(member)) {
            digest += mix_text(member->string, json_digest(member));
        }
    }
    return digest;
}

cJSON *param_value_json(const VrParams *params, const VrParamInfo *info)
{
    Key key = key_of_param(info);
    return value_to_json(&key, params);
}

cJSON *param_values_json(const VrParams *params, bool with_defaults)
{
    cJSON *json = cJSON_CreateObject();
    for (const VrParamInfo *info = vr_param_table; info < vr_param_table + vr_param_count; info++) {
        bool shadowed = vr_find_param(info->key) != info; /* a kind's, by a mechanic's own */
        if (!shadowed && (with_defaults || vr_get_param(params, info) != info->default_value)) {
            cJSON_AddItemToObject(json, info->key, param_value_json(params, info));
        }
    }
    return json;
}
