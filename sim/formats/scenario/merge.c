#include "sim/formats/scenario/merge.h"

typedef struct {
    GHashTable *files;
    const char *file;
} Layer;

static void merge_object(const Layer *layer, const KeyTable *table, cJSON *object, cJSON *changes);

static char *id_of(const cJSON *element)
{
    return cJSON_GetStringValue(json_member(element, "id"));
}

/* A detached member keeps its key, so this serves objects and lists alike. */
static void move_child(const Layer *layer, cJSON *from, cJSON *child, cJSON *to)
{
    cJSON_AddItemToArray(to, cJSON_DetachItemViaPointer(from, child));
    if (layer->files) {
        g_hash_table_insert(layer->files, child, (char *)layer->file);
    }
}

/* The children of an object by key, or of a list by id. */
static GHashTable *index_children(const cJSON *parent)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    cJSON *child = NULL;
    cJSON_ArrayForEach (child, parent) {
        char *name = cJSON_IsObject(parent) ? child->string : id_of(child);
        if (name) {
            g_hash_table_replace(index, name, child);
        }
    }
    return index;
}

/* Each child is found once, so an id that `changes` repeats stays a duplicate to report. */
static cJSON *take_child(GHashTable *index, const char *name)
{
    gpointer child = NULL;
    return name && g_hash_table_steal_extended(index, name, NULL, &child) ? child : NULL;
}

static void merge_list(const Layer *layer, const KeyTable *table, cJSON *list, cJSON *changes)
{
    g_autoptr(GHashTable) index = index_children(list);
    while (changes->child) {
        cJSON *change = changes->child;
        cJSON *inherited = take_child(index, id_of(change));
        if (inherited) {
            merge_object(layer, table, inherited, change);
            cJSON_DeleteItemFromArray(changes, 0);
        } else {
            move_child(layer, changes, change, list);
        }
    }
}

/* False if `change` replaces what was inherited. */
static bool merge_member(const Layer *layer, const Key *key, cJSON *inherited, cJSON *change)
{
    const KeyTable *table = key ? key->table : NULL;
    if (cJSON_IsObject(inherited) && cJSON_IsObject(change)) {
        merge_object(layer, table, inherited, change);
        return true;
    }
    if (cJSON_IsArray(inherited) && cJSON_IsArray(change) &&
        ((key && key->type == KEY_THINGS) || id_of(inherited->child))) {
        merge_list(layer, table, inherited, change);
        return true;
    }
    return false;
}

static void merge_object(const Layer *layer, const KeyTable *table, cJSON *object, cJSON *changes)
{
    if (table && table->adapt) {
        table->adapt(object, changes);
    }
    g_autoptr(GHashTable) index = index_children(object);
    while (changes->child) {
        cJSON *change = changes->child;
        cJSON *inherited = take_child(index, change->string);
        const Key *key = find_key(table, change->string);
        bool merged = inherited && merge_member(layer, key, inherited, change);
        if (inherited && !merged) {
            cJSON_Delete(cJSON_DetachItemViaPointer(object, inherited));
        }
        if (merged || (cJSON_IsNull(change) && (inherited || key))) {
            cJSON_DeleteItemFromArray(changes, 0);
        } else {
            move_child(layer, changes, change, object);
        }
    }
}

void merge_documents(cJSON *document, cJSON *changes, GHashTable *files, const char *file)
{
    merge_object(&(Layer){files, file}, &scenario_table, document, changes);
}

static void number_list(const cJSON *list, const char *noun)
{
    int number = 0;
    cJSON *thing = NULL;
    cJSON_ArrayForEach (thing, list) {
        number++;
        if (cJSON_IsObject(thing) && !json_member(thing, "id")) {
            g_autofree char *id = g_strdup_printf("%s%d", noun, number);
            cJSON_AddStringToObject(thing, "id", id);
        }
    }
}

void number_ids(cJSON *document)
{
    for (size_t i = 0; i < scenario_table.key_count; i++) {
        const Key *key = &scenario_table.keys[i];
        if (key->type == KEY_THINGS && key->table->numbers_ids) {
            number_list(json_member(document, key->name), key->table->noun);
        }
    }
}
