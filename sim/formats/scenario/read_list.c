/* Lists of objects, and the ids by which things are known. */
#include "sim/formats/scenario/reader.h"

#include <string.h>

const Thing *find_thing(const Reader *reader, const char *list, const char *id)
{
    const Thing *thing = g_hash_table_lookup(reader->things, id);
    return thing && strcmp(thing->list->name, list) == 0 ? thing : NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool refuse_unknown_thing(const Reader *reader, const Place *place, const char *list,
                          const char *id, GError **error)
{
    const Thing *elsewhere = g_hash_table_lookup(reader->things, id);
    if (elsewhere) {
        return refuse(place, error, "\"%s\" is in %s, not in %s", id, elsewhere->list->name, list);
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autofree gpointer *all = g_hash_table_get_keys_as_array(reader->things, NULL);
    for (gpointer *known = all; *known; known++) {
        if (find_thing(reader, list, *known)) {
            g_ptr_array_add(ids, *known);
        }
    }
    g_ptr_array_sort(ids, compare_names);
    return refuse_unknown(place, "id", id, ids, error);
}

/* NULL if the id is fit for a thing. */
static const char *id_fault(const char *id)
{
    static const char *const reserved[] = {"head", "left", "right", "rig", NULL};
    if (g_strv_contains(reserved, id)) {
        return "the ids head, left, right and rig are reserved for the player";
    }
    if (strchr(id, '#')) {
        return "an id cannot hold #, which marks copies such as spear#2";
    }
    return *id ? NULL : "an id cannot be empty";
}

static bool register_thing(Reader *reader, const Place *place, Thing *thing, GError **error)
{
    Place id_place = place_of_member(place, "id");
    char *id = id_place.json->valuestring;
    const char *fault = id_fault(id);
    if (fault) {
        return refuse(&id_place, error, "%s", fault);
    }
    const Thing *earlier = g_hash_table_lookup(reader->things, id);
    if (earlier) {
        return refuse(&id_place, error, "duplicate id: \"%s\" is already used in %s", id,
                      earlier->list->name);
    }
    return g_hash_table_insert(reader->things, id, thing);
}

static int compare_order(const void *a, const void *b)
{
    const Thing *first = *(const Thing *const *)a;
    const Thing *second = *(const Thing *const *)b;
    double (*order)(const void *) = first->list->table->order;
    double lead = order(first->draft) - order(second->draft);
    return (lead > 0) - (lead < 0);
}

/* The model's array, in the table's order. */
static void *gather(Reader *reader, const KeyTable *table, GPtrArray *things)
{
    if (table->order) {
        g_ptr_array_sort(things, compare_order); /* It is stable. */
    }
    char *array = reader_allocate(reader, things->len, table->size);
    for (guint i = 0; i < things->len; i++) {
        Thing *thing = things->pdata[i];
        thing->index = (int)i;
        memcpy(array + i * table->size, thing->draft, table->size);
    }
    return array;
}

static void *read_things(Reader *reader, const Place *place, const Key *key, int count,
                         GError **error)
{
    if (g_hash_table_size(reader->things) + count > VR_MAX_THINGS) {
        refuse(place, error, "a scenario is limited to %d things", VR_MAX_THINGS);
        return NULL;
    }
    Thing *thing = reader_allocate(reader, count, sizeof *thing);
    char *draft = reader_allocate(reader, count, key->table->draft_size);
    g_autoptr(GPtrArray) things = g_ptr_array_sized_new(count);
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, place->json) {
        Place thing_place = place_of(place, element);
        *thing = (Thing){.list = key, .json = element, .draft = draft};
        if (!read_object(reader, &thing_place, key->table, draft, error) ||
            !register_thing(reader, &thing_place, thing, error)) {
            return NULL;
        }
        g_ptr_array_add(things, thing++);
        draft += key->table->draft_size;
    }
    return gather(reader, key->table, things);
}

/* A row's draft is the model's struct itself. */
static void *read_rows(Reader *reader, const Place *place, const Key *key, int count,
                       GError **error)
{
    if (count == 0) {
        refuse(place, error, "needs at least one %s", key->table->noun);
        return NULL;
    }
    char *rows = reader_allocate(reader, count, key->table->size);
    char *row = rows;
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, place->json) {
        Place row_place = place_of(place, element);
        if (!read_object(reader, &row_place, key->table, row, error)) {
            return NULL;
        }
        row += key->table->size;
    }
    return rows;
}

bool read_list(Reader *reader, const Place *place, const Key *key, void *draft, GError **error)
{
    if (!cJSON_IsArray(place->json)) {
        return refuse_value(place, "a list in [ ]", error);
    }
    int count = cJSON_GetArraySize(place->json);
    void *array = key->type == KEY_THINGS ? read_things(reader, place, key, count, error)
                                          : read_rows(reader, place, key, count, error);
    memcpy((char *)draft + key->offset, &array, sizeof array);
    memcpy((char *)draft + key->count_offset, &count, sizeof count);
    return array != NULL;
}
