#include "sim/study/check/findings.h"

#include "sim/base/json_fields.h"

const char *const check_status_names[] = VR_WORD_LIST(CHECK_STATUSES);

Check *check_new(const char *path)
{
    Check *check = g_new(Check, 1);
    *check = (Check){.path = g_strdup(path),
                     .messages = g_ptr_array_new_with_free_func(g_free),
                     .warnings = g_ptr_array_new_with_free_func(g_free),
                     .inputs = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(check->inputs, g_strdup(path));
    return check;
}

void check_free(Check *check)
{
    g_free(check->path);
    g_free(check->first_run);
    g_ptr_array_unref(check->messages);
    g_ptr_array_unref(check->warnings);
    g_ptr_array_unref(check->inputs);
    g_clear_error(&check->usage_error);
    cJSON_Delete(check->golden);
    cJSON_Delete(check->summary);
    cJSON_Delete(check->comparison);
    g_free(check);
}

void check_conclude(Check *check, CheckStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(check->messages, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    check->status = MAX(check->status, status);
}

static void add_copies(GPtrArray *list, const char *const *texts, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        g_ptr_array_add(list, g_strdup(texts[index]));
    }
}

void check_note_choice(Check *check, const ChosenTrack *chosen)
{
    add_copies(check->inputs, (const char **)chosen->inputs->pdata, chosen->inputs->len);
    add_copies(check->warnings, (const char **)chosen->warnings->pdata, chosen->warnings->len);
}

void check_note_inputs(Check *check, const char *const *paths)
{
    add_copies(check->inputs, paths, g_strv_length((char **)paths));
}

cJSON *check_json(const Check *check)
{
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "path", check->path);
    json_add_text(json, "status", check_status_names[check->status]);
    json_add_text(json, "hash", json_text(check->summary, "hash"));
    cJSON *messages = cJSON_AddArrayToObject(json, "messages");
    for (size_t index = 0; index < check->messages->len; index++) {
        cJSON_AddItemToArray(messages, cJSON_CreateString(check->messages->pdata[index]));
    }
    if (check->comparison) {
        cJSON_AddItemToObject(json, "comparison", cJSON_Duplicate(check->comparison, true));
    }
    return json;
}
