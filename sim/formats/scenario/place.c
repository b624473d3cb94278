#include "sim/formats/scenario/place.h"

#include "sim/base/suggest.h"

enum { MAX_QUOTED_LENGTH = 60, MAX_LISTED_NAMES = 24 };

Place place_of_member(const Place *object, const char *name)
{
    const cJSON *member = json_member(object->json, name);
    return member ? place_of(object, member) : *object;
}

static const char *file_of(const Place *place)
{
    const Origins *origins = place->origins;
    for (; place && origins->files; place = place->parent) {
        const char *file = g_hash_table_lookup(origins->files, place->json);
        if (file) {
            return file;
        }
    }
    return origins->top;
}

/* By its id, or else by its index. */
static void append_element(GString *text, const cJSON *list, const cJSON *element)
{
    const char *id = cJSON_GetStringValue(json_member(element, "id"));
    if (id && *id) {
        g_string_append_printf(text, "[%s]", id);
        return;
    }
    int index = 0;
    for (const cJSON *earlier = list->child; earlier != element; earlier = earlier->next) {
        index++;
    }
    g_string_append_printf(text, "[%d]", index);
}

static void append_path(GString *text, const Place *place)
{
    const Place *parent = place->parent;
    if (!parent->parent) {
        g_string_append(text, place->json->string);
        return;
    }
    append_path(text, parent);
    if (cJSON_IsArray(parent->json)) {
        append_element(text, parent->json, place->json);
    } else {
        g_string_append_printf(text, ".%s", place->json->string);
    }
}

char *place_text(const Place *place)
{
    const char *file = file_of(place);
    GString *text = g_string_new(file);
    if (g_strcmp0(file, place->origins->top) != 0) {
        g_string_append_printf(text, " (extended by %s)", place->origins->top);
    }
    if (place->parent) {
        g_string_append(text, file ? ": " : "");
        append_path(text, place);
    }
    return g_string_free(text, false);
}

bool refuse(const Place *place, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *where = place_text(place);
    return fail(error, "%s: %s", where, cause);
}

bool refuse_value(const Place *place, const char *expected, GError **error)
{
    const cJSON *json = place->json;
    g_autoptr(GString) found = g_string_new(cJSON_IsString(json) ? "the text " : "");
    json_print_compact(found, json);
    if (cJSON_IsNumber(json) && !isfinite(json->valuedouble)) {
        g_string_assign(found, "a number too large to hold");
    } else if (g_utf8_strlen(found->str, -1) > MAX_QUOTED_LENGTH) {
        g_string_truncate(found,
                          g_utf8_offset_to_pointer(found->str, MAX_QUOTED_LENGTH) - found->str);
        g_string_append(found, "...");
    }
    return refuse(place, error, "expected %s, not %s", expected, found->str);
}

bool refuse_unknown(const Place *place, const char *what, const char *name, const GPtrArray *names,
                    GError **error)
{
    g_autofree char **list = g_new0(char *, names->len + 1);
    for (guint i = 0; i < names->len; i++) {
        list[i] = names->pdata[i];
    }
    g_autofree char *hint = suggest(name, (const char *const *)list);
    if (*hint || names->len == 0 || names->len > MAX_LISTED_NAMES) {
        return refuse(place, error, "unknown %s \"%s\"%s", what, name, hint);
    }
    g_autofree char *known = g_strjoinv(", ", list);
    return refuse(place, error, "unknown %s \"%s\"; known: %s", what, name, known);
}
