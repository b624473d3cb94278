#include "sim/report/params.h"

#include "sim/base/suggest.h"
#include "sim/formats/scenario/values.h"
#include "sim/report/table.h"

#include <string.h>

static void refuse_prefix(const char *prefix, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < vr_param_count; i++) {
        const char *key = vr_param_table[i].key;
        g_ptr_array_add(names, g_strndup(key, strcspn(key, ".")));
        g_ptr_array_add(names, g_strdup(key));
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = suggest(prefix, (const char *const *)names->pdata);
    fail(error, "no parameter begins with \"%s\"%s", prefix, hint);
}

GPtrArray *params_with_prefix(const char *prefix, GError **error)
{
    g_autoptr(GPtrArray) params = g_ptr_array_new();
    for (size_t i = 0; i < vr_param_count; i++) {
        if (g_ascii_strncasecmp(vr_param_table[i].key, prefix, strlen(prefix)) == 0) {
            g_ptr_array_add(params, (VrParamInfo *)&vr_param_table[i]);
        }
    }
    if (params->len == 0) {
        refuse_prefix(prefix, error);
        return NULL;
    }
    return g_steal_pointer(&params);
}

static cJSON *param_json(const Key *key, const VrParams *defaults)
{
    g_autofree char *range = key_range_text(key);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "key", key->name);
    cJSON_AddStringToObject(json, "type", key_type_name(key));
    cJSON_AddItemToObject(json, "default", value_to_json(key, defaults));
    cJSON_AddStringToObject(json, "unit", key->unit ? key->unit : "");
    cJSON_AddStringToObject(json, "range", range);
    cJSON_AddStringToObject(json, "meaning", key->meaning);
    if (key->type == KEY_WORD) {
        cJSON_AddItemToObject(json, "words",
                              cJSON_CreateStringArray(key->words, (int)key->max + 1));
    } else if (key->type != KEY_FLAG) {
        cJSON_AddNumberToObject(json, "min", key->min);
        cJSON_AddNumberToObject(json, "max", key->max);
    }
    return json;
}

cJSON *params_json(const GPtrArray *params)
{
    VrParams defaults = vr_default_params();
    cJSON *list = cJSON_CreateArray();
    for (guint i = 0; i < params->len; i++) {
        Key key = key_of_param(params->pdata[i]);
        cJSON_AddItemToArray(list, param_json(&key, &defaults));
    }
    return list;
}

char *default_text(const Key *key, const void *defaults)
{
    g_autoptr(cJSON) value = default_to_json(key, defaults);
    if (cJSON_IsNull(value)) {
        const char *otherwise = key->required ? "required" : "";
        return g_strdup(key->fallback ? key->fallback : otherwise);
    }
    return json_as_typed(value);
}

/* A list of words can be long, so it goes in the last column, where it widens no other row. */
static void add_row(Table *table, const Key *key, const VrParams *defaults)
{
    g_autofree char *initial = default_text(key, defaults);
    g_autofree char *range = key_range_text(key);
    table_cell(table, STYLE_STRONG, "%s", key->name);
    table_cell(table, STYLE_PLAIN, "%s", initial);
    table_cell(table, STYLE_PLAIN, "%s", key->unit ? key->unit : "");
    table_cell(table, STYLE_FAINT, "%s", key->words ? "a word" : range);
    table_cell(table, STYLE_PLAIN, "%s%s%s", key->meaning, key->words ? ": " : "",
               key->words ? range : "");
}

void params_print(const GPtrArray *params, Terminal *terminal)
{
    VrParams defaults = vr_default_params();
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "parameter");
    table_column(table, ALIGN_RIGHT, "default");
    table_column(table, ALIGN_LEFT, "unit");
    table_column(table, ALIGN_LEFT, "range");
    table_column(table, ALIGN_LEFT, "meaning");
    for (guint i = 0; i < params->len; i++) {
        Key key = key_of_param(params->pdata[i]);
        add_row(table, &key, &defaults);
    }
    table_print(table, terminal);
}
