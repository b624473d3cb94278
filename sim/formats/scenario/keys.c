#include "sim/formats/scenario/keys.h"

#include <string.h>

bool is_note(const cJSON *member)
{
    return strcmp(member->string, "note") == 0;
}

const Key *find_key(const KeyTable *table, const char *name)
{
    for (size_t i = 0; table && i < table->key_count; i++) {
        const Key *key = &table->keys[i];
        if (key->name[0] == name[0] && strcmp(key->name, name) == 0) {
            return key;
        }
    }
    return NULL;
}

Key key_of_param(const VrParamInfo *info)
{
    static const KeyType types[] = {[VR_PARAM_NUMBER] = KEY_NUMBER,
                                    [VR_PARAM_COUNT] = KEY_COUNT,
                                    [VR_PARAM_FLAG] = KEY_FLAG,
                                    [VR_PARAM_CHOICE] = KEY_WORD};
    return (Key){.name = info->key,
                 .type = types[info->type],
                 .offset = info->offset,
                 .min = info->min,
                 .max = info->max,
                 .unit = *info->unit ? info->unit : NULL,
                 .meaning = info->meaning,
                 .words = info->words};
}

void *new_draft(const KeyTable *table)
{
    void *draft = g_malloc0(table->draft_size);
    if (table->start) {
        table->start(draft);
    }
    return draft;
}

const char *key_type_name(const Key *key)
{
    static const char *const names[] = {[KEY_NUMBER] = "number",
                                        [KEY_COUNT] = "integer",
                                        [KEY_FLAG] = "boolean",
                                        [KEY_WORD] = "word",
                                        [KEY_TEXT] = "text",
                                        [KEY_VECTOR] = "vector",
                                        [KEY_ROTATION] = "rotation",
                                        [KEY_REFERENCE] = "id",
                                        [KEY_OBJECT] = "object",
                                        [KEY_ROWS] = "list",
                                        [KEY_THINGS] = "list",
                                        [KEY_PARAMS] = "object",
                                        [KEY_OTHER] = ""};
    return names[key->type];
}

char *key_range_text(const Key *key)
{
    GString *text = g_string_new(key->type == KEY_FLAG ? "true or false" : "");
    if (key->type == KEY_NUMBER || key->type == KEY_COUNT || key->type == KEY_VECTOR) {
        json_print_number(text, key->min);
        g_string_append(text, " to ");
        json_print_number(text, key->max);
    }
    for (const char *const *word = key->words; word && *word; word++) {
        const char *separator = word[1] ? ", " : " or ";
        g_string_append_printf(text, "%s%s", word == key->words ? "" : separator, *word);
    }
    return g_string_free(text, false);
}

int find_word(const char *const *words, const char *word)
{
    for (int index = 0; word && words[index]; index++) {
        if (g_ascii_strcasecmp(words[index], word) == 0) {
            return index;
        }
    }
    return VR_NONE;
}
