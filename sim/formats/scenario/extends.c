#include "sim/formats/scenario/extends.h"

#include "sim/base/paths.h"
#include "sim/formats/scenario/document.h"
#include "sim/formats/scenario/merge.h"
#include "sim/formats/scenario/param_files.h"

#include <string.h>

/* This also ends a cycle that runs through links. */
enum { MAX_CHAIN_LENGTH = 64 };

/* A file, and the files that extend it. */
typedef struct Chain {
    const char *path;
    const struct Chain *child;
    int length;
} Chain;

typedef struct {
    const Origins *origins;
    GPtrArray *paths;
} Loader;

static cJSON *resolve(const Loader *loader, const Chain *chain, cJSON *json, GError **error);

static void rebase_path(const cJSON *json, const char *referrer)
{
    if (cJSON_IsString(json) && *json->valuestring) {
        g_autofree char *path = path_named_by(referrer, json->valuestring);
        cJSON_SetValuestring((cJSON *)json, path);
    }
}

/* Makes the paths of the document that was named as `referrer` relative to the one that named it.
 */
static void rebase_paths(const cJSON *document, const char *referrer)
{
    const cJSON *track = json_member(document, "track");
    const cJSON *players = json_member(document, "players");
    const cJSON *element = NULL;
    rebase_path(json_member(document, "trackFormat"), referrer);
    rebase_path(track, referrer);
    cJSON_ArrayForEach (element, track) {
        rebase_path(element, referrer);
    }
    cJSON_ArrayForEach (element, players) {
        rebase_path(json_member(element, "like"), referrer);
    }
}

static bool check_no_cycle(const Place *place, const Chain *chain, GError **error)
{
    if (chain->length > MAX_CHAIN_LENGTH) {
        return refuse(place, error, "a chain is limited to %d files; is it a cycle?",
                      MAX_CHAIN_LENGTH);
    }
    g_autofree char *base = g_canonicalize_filename(chain->path, NULL);
    g_autoptr(GString) cycle = g_string_new(chain->path);
    for (const Chain *link = chain->child; link; link = link->child) {
        g_string_prepend(g_string_prepend(cycle, " extends "), link->path);
        g_autofree char *earlier = g_canonicalize_filename(link->path, NULL);
        if (strcmp(earlier, base) == 0) {
            return refuse(place, error, "a cycle: %s", cycle->str);
        }
    }
    return true;
}

/* `place` is that of the `extends` key. */
static cJSON *load_base(const Loader *loader, const Chain *child, const Place *place,
                        GError **error)
{
    if (!check_path_text(place, error)) {
        return NULL;
    }
    char *path = path_named_by(child->path, place->json->valuestring);
    g_ptr_array_add(loader->paths, path);
    Chain chain = {path, child, child->length + 1};
    if (!check_no_cycle(place, &chain, error)) {
        return NULL;
    }
    cJSON *json = json_load(path, error);
    if (!json) {
        g_prefix_error(error, "%s: extends: ", child->path);
        return NULL;
    }
    cJSON *base = resolve(loader, &chain, json, error);
    rebase_paths(base, place->json->valuestring);
    return base;
}

/* The version comes before all else, since a newer file has keys that are unknown here. */
static bool check_file(const Place *root, GError **error)
{
    if (!cJSON_IsObject(root->json)) {
        return refuse_value(root, "a scenario, which is an object in { }", error);
    }
    Place version = place_of(root, json_member(root->json, "version"));
    return !version.json || check_version(&version, error);
}

static cJSON *resolve(const Loader *loader, const Chain *chain, cJSON *json, GError **error)
{
    g_autoptr(cJSON) own = json;
    Place root = {.origins = &(Origins){.top = chain->path}, .json = own};
    if (!check_file(&root, error) || !inline_param_files(&root, own, loader->paths, error)) {
        return NULL;
    }
    g_autoptr(cJSON) extends = cJSON_DetachItemFromObjectCaseSensitive(own, "extends");
    Place place = place_of(&root, extends);
    cJSON *document = extends ? load_base(loader, chain, &place, error) : g_steal_pointer(&own);
    if (document && own) {
        merge_documents(document, own, loader->origins->files, chain->path);
    } else if (document) {
        g_hash_table_insert(loader->origins->files, document, (char *)chain->path);
    }
    number_ids(document);
    return document;
}

cJSON *resolve_extends(cJSON *json, const Origins *origins, GPtrArray *paths, GError **error)
{
    return resolve(&(Loader){origins, paths}, &(Chain){.path = origins->top, .length = 1}, json,
                   error);
}
