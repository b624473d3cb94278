#include "sim/formats/scenario/param_files.h"

#include "sim/base/paths.h"
#include "sim/formats/scenario/document.h"

/* They are checked now, while it is known which file holds them. */
static bool add_values(const Place *place, cJSON *all, GError **error)
{
    VrParams checked = vr_default_params();
    if (!read_params(place, &checked, error)) {
        return false;
    }
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, place->json) {
        cJSON_DeleteItemFromObjectCaseSensitive(all, member->string);
        cJSON_AddItemToObject(all, member->string, cJSON_Duplicate(member, true));
    }
    return true;
}

static bool add_source(const Place *place, cJSON *all, GPtrArray *paths, GError **error)
{
    if (!cJSON_IsString(place->json)) {
        return add_values(place, all, error);
    }
    if (!check_path_text(place, error)) {
        return false;
    }
    char *path = path_named_by(place->origins->top, place->json->valuestring);
    g_ptr_array_add(paths, path);
    g_autoptr(cJSON) values = json_load(path, error);
    if (!values) {
        g_prefix_error(error, "%s: params: ", place->origins->top);
        return false;
    }
    return add_values(&(Place){.origins = &(Origins){.top = path}, .json = values}, all, error);
}

bool inline_param_files(const Place *root, cJSON *document, GPtrArray *paths, GError **error)
{
    Place params = place_of(root, json_member(document, "params"));
    if (!cJSON_IsString(params.json) && !cJSON_IsArray(params.json)) {
        return true;
    }
    g_autoptr(cJSON) all = cJSON_CreateObject();
    if (cJSON_IsString(params.json) && !add_source(&params, all, paths, error)) {
        return false;
    }
    const cJSON *source = NULL;
    cJSON_ArrayForEach (source, params.json) {
        Place place = place_of(&params, source);
        if (!add_source(&place, all, paths, error)) {
            return false;
        }
    }
    cJSON_ReplaceItemInObjectCaseSensitive(document, "params", g_steal_pointer(&all));
    return true;
}
