#include "sim/report/diff/change.h"

#include <float.h>

enum { FEWEST_DIGITS = 4, EVERY_DIGIT = DBL_DECIMAL_DIG };

static char *value_text(const cJSON *value, int digits)
{
    if (cJSON_IsNumber(value) && digits < EVERY_DIGIT) {
        return g_strdup_printf("%.*g", digits, value->valuedouble);
    }
    if (cJSON_IsArray(value) && digits < EVERY_DIGIT) {
        GString *text = g_string_new("[");
        for (const cJSON *element = value->child; element; element = element->next) {
            g_autofree char *part = value_text(element, digits);
            g_string_append_printf(text, "%s%s", part, element->next ? ", " : "");
        }
        return g_string_free(g_string_append_c(text, ']'), FALSE);
    }
    return value && !cJSON_IsNull(value) ? json_as_typed(value) : g_strdup("none");
}

static char *text_from_digits(const cJSON *a, const cJSON *b, int digits)
{
    for (;; digits++) {
        g_autofree char *before = value_text(a, digits);
        g_autofree char *after = value_text(b, digits);
        if (digits == EVERY_DIGIT || !g_str_equal(before, after)) {
            return g_strconcat(before, " → ", after, NULL);
        }
    }
}

char *change_text(const cJSON *difference)
{
    return text_from_digits(json_member(difference, "a"), json_member(difference, "b"),
                            EVERY_DIGIT);
}

char *brief_change_text(const cJSON *a, const cJSON *b)
{
    return text_from_digits(a, b, FEWEST_DIGITS);
}
