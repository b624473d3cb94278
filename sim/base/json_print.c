/* Writing JSON. cJSON's own printer loses the last bits of one number in ten. */
#include "sim/base/json.h"
#include "sim/base/number.h"
#include "sim/base/output.h"

enum { COMPACT = -1, INDENT_WIDTH = 2, SHORT_LIST = 8 };

/* Control characters, Unicode's second block of them too, would act on a terminal. */
static void print_escaped(GString *text, const char *string)
{
    g_autofree char *repaired =
        g_utf8_validate(string, -1, NULL) ? NULL : g_utf8_make_valid(string, -1);
    for (const char *at = repaired ? repaired : string; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == '"' || letter == '\\') {
            g_string_append_c(text, '\\');
            g_string_append_c(text, *at);
        } else if (g_unichar_iscntrl(letter)) {
            g_string_append_printf(text, "\\u%04x", letter);
        } else {
            g_string_append_len(text, at, g_utf8_next_char(at) - at);
        }
    }
}

static void print_string(GString *text, const char *string)
{
    g_string_append_c(text, '"');
    for (; g_ascii_isprint(*string) && *string != '"' && *string != '\\'; string++) {
        g_string_append_c(text, *string);
    }
    if (*string) {
        print_escaped(text, string);
    }
    g_string_append_c(text, '"');
}

/* A count of 100000 stays so: as 1e+05, the shorter text, other programs would not take it for a
 * whole number. */
void json_print_number(GString *text, double number)
{
    if (!isfinite(number)) {
        g_string_append(text, "null");
    } else if (fabs(number) >= 1e5 && fabs(number) < 1e15 && number == floor(number)) {
        g_string_append_printf(text, "%" G_GINT64_FORMAT, (gint64)number);
    } else {
        char digits[NUMBER_TEXT_SIZE];
        g_string_append_len(text, digits, number_format(digits, number) - digits);
    }
}

static bool is_short_list_of_numbers(const cJSON *json)
{
    int count = 0;
    const cJSON *element = NULL;
    cJSON_ArrayForEach (element, json) {
        if (!cJSON_IsNumber(element) || ++count > SHORT_LIST) {
            return false;
        }
    }
    return cJSON_IsArray(json) || count == 0;
}

static void start_line(GString *text, int depth)
{
    g_string_append_c(text, '\n');
    for (int column = 0; column < depth * INDENT_WIDTH; column++) {
        g_string_append_c(text, ' ');
    }
}

static void print_value(GString *text, const cJSON *json, int depth);

static void print_container(GString *text, const cJSON *json, int depth)
{
    bool compact = depth == COMPACT;
    bool one_line = compact || is_short_list_of_numbers(json);
    g_string_append_c(text, cJSON_IsObject(json) ? '{' : '[');
    const cJSON *child = NULL;
    cJSON_ArrayForEach (child, json) {
        if (!one_line) {
            start_line(text, depth + 1);
        }
        if (cJSON_IsObject(json)) {
            print_string(text, child->string);
            g_string_append(text, compact ? ":" : ": ");
        }
        print_value(text, child, compact ? COMPACT : depth + 1);
        if (child->next) {
            g_string_append(text, one_line && !compact ? ", " : ",");
        }
    }
    if (!one_line) {
        start_line(text, depth);
    }
    g_string_append_c(text, cJSON_IsObject(json) ? '}' : ']');
}

static void print_value(GString *text, const cJSON *json, int depth)
{
    if (cJSON_IsNumber(json)) {
        json_print_number(text, json->valuedouble);
    } else if (cJSON_IsString(json)) {
        print_string(text, json->valuestring);
    } else if (cJSON_IsObject(json) || cJSON_IsArray(json)) {
        print_container(text, json, depth);
    } else if (cJSON_IsBool(json)) {
        g_string_append(text, cJSON_IsTrue(json) ? "true" : "false");
    } else {
        g_string_append(text, cJSON_IsRaw(json) ? json->valuestring : "null");
    }
}

void json_print(GString *text, const cJSON *json)
{
    print_value(text, json, 0);
    g_string_append_c(text, '\n');
}

void json_print_compact(GString *text, const cJSON *json)
{
    print_value(text, json, COMPACT);
}

char *json_as_typed(const cJSON *json)
{
    GString *text = g_string_new(cJSON_GetStringValue(json));
    if (!cJSON_IsString(json)) {
        json_print_compact(text, json);
    }
    return g_string_free(text, FALSE);
}

bool json_save(const char *path, const cJSON *json, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_print(text, json);
    return output_save(path, text->str, error);
}
