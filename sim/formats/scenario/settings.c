/* Settings of things' keys are gathered into a document of changes, which is then merged and read
 * as if it extended the scenario. So they are checked together, and in no order. */
#include "sim/formats/scenario/settings.h"

#include "sim/formats/scenario/address.h"
#include "sim/formats/scenario/merge.h"
#include "sim/formats/scenario/values.h"

typedef struct {
    const Document *document;
    VrParams *params;
    bool typed;
    cJSON *changes;
    GHashTable *changed_things; /* from a thing's JSON to its object in `changes` */
} Batch;

/* The setting's value as JSON. It keeps the setting's key, for messages. */
static cJSON *given_value(const Batch *batch, const cJSON *member, const Key *key)
{
    g_autoptr(cJSON) holder = cJSON_CreateObject();
    cJSON *value =
        batch->typed ? value_from_text(key, member->valuestring) : cJSON_Duplicate(member, true);
    cJSON_AddItemToObject(holder, member->string, value);
    return cJSON_DetachItemViaPointer(holder, value);
}

static bool set_param(const Batch *batch, const Place *place, const VrParamInfo *info,
                      GError **error)
{
    Key key = key_of_param(info);
    g_autoptr(cJSON) value = given_value(batch, place->json, &key);
    Place value_place = place_of(place->parent, value);
    return read_value(&value_place, &key, batch->params, error);
}

static cJSON *changes_under(const Batch *batch, const Key *key)
{
    cJSON *existing = cJSON_GetObjectItemCaseSensitive(batch->changes, key->name);
    if (existing) {
        return existing;
    }
    return key->type == KEY_THINGS ? cJSON_AddArrayToObject(batch->changes, key->name)
                                   : cJSON_AddObjectToObject(batch->changes, key->name);
}

static cJSON *changes_of(const Batch *batch, const Thing *owner)
{
    cJSON *parent = owner->list ? changes_under(batch, owner->list) : batch->changes;
    cJSON *changes =
        cJSON_IsArray(parent) ? g_hash_table_lookup(batch->changed_things, owner->json) : parent;
    if (!changes) {
        changes = cJSON_CreateObject();
        cJSON_AddStringToObject(changes, "id", json_member(owner->json, "id")->valuestring);
        cJSON_AddItemToArray(parent, changes);
        g_hash_table_insert(batch->changed_things, (cJSON *)owner->json, changes);
    }
    return changes;
}

/* What the address takes, as a key whose draft is its field alone. */
static Key addressed_key(const Address *address)
{
    Key key = *address->key;
    key.offset = 0;
    key.type = address->axis == VR_NONE ? key.type : KEY_NUMBER;
    return key;
}

/* The whole vector, with one part replaced by the value at `place`. */
static cJSON *with_part(const Place *place, const Address *address, const cJSON *changes,
                        GError **error)
{
    const char *name = address->key->name;
    const cJSON *pending = json_member(changes, name);
    g_autoptr(cJSON) present = address_value(address);
    double parts[3];
    if (!get_numbers(pending ? pending : present, parts, 3)) {
        refuse(place, error, "there is no %s of three numbers to change; set all of \"%s\"", name,
               name);
        return NULL;
    }
    parts[address->axis] = place->json->valuedouble;
    return cJSON_CreateDoubleArray(parts, 3);
}

static bool set_own_key(const Batch *batch, const Place *place, GError **error)
{
    Address address;
    if (!find_address(batch->document, place, &address, error)) {
        return false;
    }
    Key key = addressed_key(&address);
    g_autoptr(cJSON) value = given_value(batch, place->json, &key);
    Place value_place = place_of(place->parent, value);
    bool whole = address.axis == VR_NONE;
    Quat largest_field;
    if (!(whole && cJSON_IsNull(value)) && !read_value(&value_place, &key, &largest_field, error)) {
        return false;
    }
    cJSON *changes = changes_of(batch, &address.owner);
    cJSON *change =
        whole ? g_steal_pointer(&value) : with_part(&value_place, &address, changes, error);
    cJSON_DeleteItemFromObjectCaseSensitive(changes, key.name);
    return cJSON_AddItemToObject(changes, key.name, change);
}

static bool gather(const Batch *batch, const Place *root, GError **error)
{
    if (!cJSON_IsObject(root->json)) {
        return refuse_value(root, "an object of parameters", error);
    }
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, root->json) {
        if (!batch->typed && is_note(member)) {
            continue;
        }
        Place place = place_of(root, member);
        const VrParamInfo *info = vr_find_param(member->string);
        if (!(info ? set_param(batch, &place, info, error) : set_own_key(batch, &place, error))) {
            return false;
        }
    }
    return true;
}

/* "range.json with targets.dummy.radius=2" */
static char *changed_origin(const Settings *settings, const char *origin)
{
    GString *text = g_string_new(origin);
    g_string_append(text, " with");
    if (settings->file) {
        g_string_append_printf(text, " %s", settings->file);
    }
    for (const cJSON *typed = settings->file ? NULL : settings->values->child; typed;
         typed = typed->next) {
        if (!vr_find_param(typed->string)) {
            g_string_append_printf(text, " %s=%s", typed->string, typed->valuestring);
        }
    }
    return g_string_free(text, false);
}

Document *document_with_settings(const Settings *settings, Document *document, const char *origin,
                                 VrParams *params, GError **error)
{
    g_autoptr(cJSON) changes = cJSON_CreateObject();
    g_autoptr(GHashTable) changed_things = g_hash_table_new(NULL, NULL);
    Batch batch = {document, params, !settings->file, changes, changed_things};
    Place root = {.origins = &(Origins){.top = settings->file}, .json = settings->values};
    if (!gather(&batch, &root, error)) {
        return NULL;
    }
    if (!changes->child) {
        return document_acquire(document);
    }
    cJSON *json = cJSON_Duplicate(document->json, true);
    merge_documents(json, changes, NULL, NULL);
    g_autofree char *changed = changed_origin(settings, origin);
    return document_read(json, &(Origins){.top = changed}, error);
}

cJSON *setting_value(const Document *document, const VrParams *params, const char *name,
                     GError **error)
{
    const VrParamInfo *info = vr_find_param(name);
    if (info) {
        Key key = key_of_param(info);
        return value_to_json(&key, params);
    }
    g_autoptr(cJSON) request = cJSON_CreateObject();
    Place root = {.origins = &(Origins){0}, .json = request};
    Place place = place_of(&root, cJSON_AddNullToObject(request, name));
    Address address;
    if (!find_address(document, &place, &address, error)) {
        return NULL;
    }
    g_autoptr(cJSON) whole = address_value(&address);
    bool is_part = address.axis != VR_NONE && cJSON_IsArray(whole);
    return is_part ? cJSON_DetachItemFromArray(whole, address.axis) : g_steal_pointer(&whole);
}
