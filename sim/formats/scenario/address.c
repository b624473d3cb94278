#include "sim/formats/scenario/address.h"

#include "sim/formats/scenario/values.h"

#include <string.h>

static const char *const axis_names[] = {"x", "y", "z", NULL};

/* Ids are not among them: a thing is found by its id. */
static bool is_settable(const Key *key)
{
    return key && key->type <= KEY_REFERENCE && strcmp(key->name, "id") != 0;
}

static bool has_axes(const Key *key)
{
    return key && (key->type == KEY_VECTOR || key->type == KEY_ROTATION);
}

/* "radius", "velocity.z", or "z", which is short for "position.z". */
static bool find_in_table(const KeyTable *table, const char *name, Address *address)
{
    const char *dot = strrchr(name, '.');
    address->axis = find_word(axis_names, dot ? dot + 1 : name);
    if (address->axis == VR_NONE) {
        address->key = find_key(table, name);
        return is_settable(address->key);
    }
    g_autofree char *vector = dot ? g_strndup(name, dot - name) : g_strdup("position");
    address->key = find_key(table, vector);
    return has_axes(address->key);
}

static void add_settable_names(GPtrArray *names, const KeyTable *table)
{
    for (size_t i = 0; i < table->key_count; i++) {
        if (is_settable(&table->keys[i])) {
            g_ptr_array_add(names, g_strdup(table->keys[i].name));
        }
    }
}

static bool find_in_owner(const Place *place, const char *name, Address *address, GError **error)
{
    const KeyTable *table = address->owner.list->table;
    if (find_in_table(table, name, address)) {
        return true;
    }
    if (find_key(table, name)) {
        return refuse(place, error, "\"%s\" can only be given in a scenario file", name);
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    add_settable_names(names, table);
    return refuse_unknown(place, "key", name, names, error);
}

/* An id may hold dots, so the longest one that fits is taken. */
static bool find_in_list(const Document *document, const Place *place, const Key *list,
                         const char *rest, Address *address, GError **error)
{
    g_autofree char *id = g_strdup(rest);
    for (char *dot = strrchr(id, '.'); dot; dot = strrchr(id, '.')) {
        *dot = '\0';
        const Thing *thing = find_thing(&document->reader, list->name, id);
        if (thing) {
            address->owner = *thing;
            return find_in_owner(place, rest + (dot - id) + 1, address, error);
        }
    }
    const char *last_dot = strrchr(rest, '.');
    if (!last_dot) {
        return refuse(place, error, "expected %s.ID.KEY, such as %s.%s.z", list->name, list->name,
                      rest);
    }
    g_autofree char *likely_id = g_strndup(rest, last_dot - rest);
    return refuse_unknown_thing(&document->reader, place, list->name, likely_id, error);
}

static bool refuse_unknown_setting(const Document *document, const Place *place, GError **error)
{
    const char *name = place->json->string;
    g_autoptr(GPtrArray) names = param_names();
    add_settable_names(names, &scenario_table);

    /* In "target.dummy.radius", only the list is misspelt. */
    g_auto(GStrv) parts = g_strsplit(name, ".", 3);
    const Thing *thing =
        g_strv_length(parts) == 3 ? g_hash_table_lookup(document->reader.things, parts[1]) : NULL;
    if (thing) {
        g_ptr_array_add(names, g_strjoin(".", thing->list->name, parts[1], parts[2], NULL));
    }
    return refuse_unknown(place, "parameter", name, names, error);
}

bool find_address(const Document *document, const Place *place, Address *address, GError **error)
{
    const char *name = place->json->string;
    char *draft = (char *)&document->draft;
    address->owner = (Thing){.json = document->json, .draft = draft};
    if (find_in_table(&scenario_table, name, address)) {
        return true;
    }
    const char *dot = strchr(name, '.');
    if (!dot) {
        return refuse_unknown_setting(document, place, error);
    }
    g_autofree char *first = g_strndup(name, dot - name);
    const Key *top = find_key(&scenario_table, first);
    if (top && top->type == KEY_OBJECT) {
        address->owner = (Thing){top, json_member(document->json, first), draft + top->offset, 0};
        return find_in_owner(place, dot + 1, address, error);
    }
    /* A list and parameters may share their first word, as in "items.maxSpent". */
    if (top && top->type == KEY_THINGS &&
        (strchr(dot + 1, '.') || find_thing(&document->reader, first, dot + 1))) {
        return find_in_list(document, place, top, dot + 1, address, error);
    }
    return refuse_unknown_setting(document, place, error);
}

cJSON *address_value(const Address *address)
{
    const Key *key = address->key;
    const cJSON *given = json_member(address->owner.json, key->name);
    bool is_euler = key->type == KEY_ROTATION && cJSON_GetArraySize(given) == 3;
    if (given && (is_euler || key->type == KEY_REFERENCE)) {
        return cJSON_Duplicate(given, true);
    }
    return value_to_json(key, address->owner.draft);
}
