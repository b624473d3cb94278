#include "sim/formats/scenario/reader.h"
#include "sim/formats/scenario/values.h"

enum { MAX_KEYS = 64 };

Reader reader_new(void)
{
    return (Reader){g_ptr_array_new_with_free_func(g_free),
                    g_hash_table_new(g_str_hash, g_str_equal)};
}

void reader_clear(Reader *reader)
{
    g_ptr_array_unref(reader->blocks);
    g_hash_table_unref(reader->things);
}

void *reader_allocate(Reader *reader, size_t count, size_t size)
{
    void *block = g_malloc0_n(MAX(count, 1), size);
    g_ptr_array_add(reader->blocks, block);
    return block;
}

static GPtrArray *key_names(const KeyTable *table)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < table->key_count; i++) {
        g_ptr_array_add(names, g_strdup(table->keys[i].name));
    }
    return names;
}

GPtrArray *param_names(void)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < vr_param_count; i++) {
        g_ptr_array_add(names, g_strdup(vr_param_table[i].key));
    }
    return names;
}

static bool read_param(const Place *params, const cJSON *member, VrParams *values, GError **error)
{
    Place place = place_of(params, member);
    const VrParamInfo *info = vr_find_param(member->string);
    if (info) {
        Key key = key_of_param(info);
        return read_value(&place, &key, values, error);
    }
    if (cJSON_IsObject(member) && member->child) {
        return refuse(&place, error, "parameters are not nested; write \"%s.%s\"", member->string,
                      member->child->string);
    }
    g_autoptr(GPtrArray) names = param_names();
    return refuse_unknown(&place, "parameter", member->string, names, error);
}

bool read_params(const Place *place, VrParams *values, GError **error)
{
    if (!cJSON_IsObject(place->json)) {
        return refuse_value(place, "an object of parameters", error);
    }
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, place->json) {
        if (!is_note(member) && !read_param(place, member, values, error)) {
            return false;
        }
    }
    return true;
}

static bool read_reference(const Reader *reader, const Place *place, const Key *key, int *index,
                           GError **error)
{
    const char *id = cJSON_GetStringValue(place->json);
    if (!id) {
        return refuse_value(place, "an id in quotes", error);
    }
    const Thing *thing = find_thing(reader, key->list, id);
    if (!thing) {
        return refuse_unknown_thing(reader, place, key->list, id, error);
    }
    *index = thing->index;
    return true;
}

static bool read_key(Reader *reader, const Place *place, const Key *key, void *draft,
                     GError **error)
{
    void *field = (char *)draft + key->offset;
    switch (key->type) {
    case KEY_REFERENCE:
        return read_reference(reader, place, key, field, error);
    case KEY_OBJECT:
        return read_object(reader, place, key->table, field, error);
    case KEY_ROWS:
    case KEY_THINGS:
        return read_list(reader, place, key, draft, error);
    case KEY_PARAMS:
        return read_params(place, field, error);
    case KEY_OTHER:
        return !key->check || key->check(place, error);
    default:
        return read_value(place, key, draft, error);
    }
}

static bool refuse_unknown_key(const Place *place, const KeyTable *table, GError **error)
{
    const char *name = place->json->string;
    if (vr_find_param(name)) {
        return refuse(place, error,
                      "this is a parameter; it belongs in \"params\", or in a file for --params");
    }
    if (g_str_equal(name, "scale") && find_key(table, "size")) {
        return refuse(place, error, "unknown key \"scale\"; a box has a \"size\", in metres");
    }
    g_autoptr(GPtrArray) names = key_names(table);
    g_ptr_array_add(names, g_strdup("note"));
    return refuse_unknown(place, "key", name, names, error);
}

/* Puts each member at the index of its key. */
static bool match_members(const Place *place, const KeyTable *table, const cJSON **members,
                          GError **error)
{
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, place->json) {
        const Key *key = find_key(table, member->string);
        if (key) {
            members[key - table->keys] = member;
        } else if (!is_note(member)) {
            Place member_place = place_of(place, member);
            return refuse_unknown_key(&member_place, table, error);
        }
    }
    return true;
}

static bool refuse_missing(const Place *place, const Key *key, GError **error)
{
    g_autofree char *choices = key->words ? key_range_text(key) : NULL;
    return refuse(place, error, "\"%s\" is missing (%s)", key->name,
                  choices ? choices : key->meaning);
}

bool read_object(Reader *reader, const Place *place, const KeyTable *table, void *draft,
                 GError **error)
{
    if (!cJSON_IsObject(place->json)) {
        return refuse_value(place, "an object in { }", error);
    }
    g_assert(table->key_count <= MAX_KEYS);
    const cJSON *members[MAX_KEYS] = {0};
    if (!match_members(place, table, members, error)) {
        return false;
    }
    if (table->start) {
        table->start(draft);
    }
    for (size_t i = 0; i < table->key_count; i++) {
        const Key *key = &table->keys[i];
        Place member = place_of(place, members[i]);
        if (!member.json && key->required) {
            return refuse_missing(place, key, error);
        }
        if (member.json && !read_key(reader, &member, key, draft, error)) {
            return false;
        }
    }
    return !table->finish || table->finish(place, draft, error);
}
