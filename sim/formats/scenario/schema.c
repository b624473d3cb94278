/* A file that extends another gives only what changes, and null for what it takes away. So the
 * schema requires no more than a thing's id, and allows null for the rest. */
#include "sim/formats/scenario/schema.h"

#include "sim/formats/scenario/values.h"

#include <string.h>

static void describe_object(cJSON *schema, const KeyTable *table, bool mergeable);

static void add_type(cJSON *schema, const char *type)
{
    cJSON_AddItemToObject(schema, "type",
                          cJSON_CreateStringArray((const char *[]){type, "null"}, 2));
}

static void add_range(cJSON *schema, const Key *key)
{
    cJSON_AddNumberToObject(schema, "minimum", key->min);
    cJSON_AddNumberToObject(schema, "maximum", key->max);
}

static void describe_words(cJSON *schema, const Key *key)
{
    cJSON *words = cJSON_CreateStringArray(key->words, (int)g_strv_length((char **)key->words));
    cJSON_AddItemToArray(words, cJSON_CreateNull());
    cJSON_AddItemToObject(schema, "enum", words);
}

static cJSON *add_items(cJSON *schema, const char *type)
{
    add_type(schema, "array");
    cJSON *items = cJSON_AddObjectToObject(schema, "items");
    cJSON_AddStringToObject(items, "type", type);
    return items;
}

static void describe_numbers(cJSON *schema, const Key *key)
{
    add_range(add_items(schema, "number"), key);
    cJSON_AddNumberToObject(schema, "minItems", 3);
    cJSON_AddNumberToObject(schema, "maxItems", key->type == KEY_ROTATION ? 4 : 3);
}

/* Returns the properties, to which the keys are to be added. */
static cJSON *close_object(cJSON *schema)
{
    cJSON_AddFalseToObject(schema, "additionalProperties");
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    cJSON *note = cJSON_AddObjectToObject(properties, "note");
    cJSON_AddStringToObject(note, "description", "A remark, which nothing reads");
    return properties;
}

static void add_property(cJSON *properties, const Key *key, const void *defaults);

static void describe_params(cJSON *schema)
{
    VrParams defaults = vr_default_params();
    cJSON *properties = close_object(schema);
    for (size_t i = 0; i < vr_param_count; i++) {
        Key key = key_of_param(&vr_param_table[i]);
        add_property(properties, &key, &defaults);
    }
}

static void describe_value(cJSON *schema, const Key *key)
{
    switch (key->type) {
    case KEY_NUMBER:
    case KEY_COUNT:
        add_type(schema, key_type_name(key));
        add_range(schema, key);
        break;
    case KEY_FLAG:
        add_type(schema, "boolean");
        break;
    case KEY_WORD:
        describe_words(schema, key);
        break;
    case KEY_TEXT:
    case KEY_REFERENCE:
        add_type(schema, "string");
        break;
    case KEY_VECTOR:
    case KEY_ROTATION:
        describe_numbers(schema, key);
        break;
    case KEY_OBJECT:
        add_type(schema, "object");
        describe_object(schema, key->table, true);
        break;
    case KEY_ROWS:
    case KEY_THINGS:
        describe_object(add_items(schema, "object"), key->table, key->type == KEY_THINGS);
        break;
    case KEY_PARAMS:
        if (!key->schema) {
            add_type(schema, "object");
        }
        describe_params(schema);
        break;
    case KEY_OTHER:
        break;
    }
}

static void add_property(cJSON *properties, const Key *key, const void *defaults)
{
    cJSON *schema = key->schema ? json_parse(key->schema, strlen(key->schema), key->name, NULL)
                                : cJSON_CreateObject();
    g_autofree char *description =
        key->unit ? g_strdup_printf("%s (%s)", key->meaning, key->unit) : g_strdup(key->meaning);
    cJSON_AddStringToObject(schema, "description", description);
    g_autoptr(cJSON) initial = default_to_json(key, defaults);
    if (!cJSON_IsNull(initial)) {
        cJSON_AddItemToObject(schema, "default", g_steal_pointer(&initial));
    }
    describe_value(schema, key);
    cJSON_AddItemToObject(properties, key->name, schema);
}

static void describe_object(cJSON *schema, const KeyTable *table, bool mergeable)
{
    g_autofree void *defaults = new_draft(table);
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON *properties = close_object(schema);
    for (size_t i = 0; i < table->key_count; i++) {
        const Key *key = &table->keys[i];
        add_property(properties, key, defaults);
        if (key->required && (!mergeable || strcmp(key->name, "id") == 0)) {
            cJSON_AddItemToArray(required, cJSON_CreateString(key->name));
        }
    }
}

cJSON *scenario_schema(void)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(schema, "title", "vrsim scenario");
    cJSON_AddStringToObject(schema, "type", "object");
    describe_object(schema, &scenario_table, true);
    return schema;
}
