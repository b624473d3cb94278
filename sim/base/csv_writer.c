#include "sim/base/csv_writer.h"

#include "sim/base/json.h"
#include "sim/base/number.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static bool is_number(const char *text)
{
    const char *end = text + strlen(text);
    double number = 0;
    return number_parse(text, end, '.', &number) == end && isfinite(number);
}

static bool looks_like_formula(const char *text)
{
    const char *start = text + strspn(text, " \n");
    return *start && strchr("=+-@\t\r", *start) && !is_number(text);
}

/* Semicolons and tabs are quoted too, as a spreadsheet may be set to split at them. */
void csv_add_text(GString *csv, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    const char *quote = strpbrk(valid, ",;\t\"\r\n") ? "\"" : "";
    g_string_append(csv, quote);
    if (looks_like_formula(valid)) {
        g_string_append_c(csv, '\'');
    }
    for (const char *next = valid; *next; next++) {
        if (*next == '"') {
            g_string_append_c(csv, '"');
        }
        g_string_append_c(csv, *next);
    }
    g_string_append(csv, quote);
    g_string_append_c(csv, ',');
}

void csv_add_texts(GString *csv, const char *const *texts)
{
    for (; *texts; texts++) {
        csv_add_text(csv, *texts);
    }
}

void csv_add_number(GString *csv, double number)
{
    char text[NUMBER_TEXT_SIZE];
    char *end = isfinite(number) ? number_format(text, number) : text;
    *end++ = ',';
    g_string_append_len(csv, text, end - text);
}

void csv_add_integer(GString *csv, int64_t integer)
{
    char text[NUMBER_TEXT_SIZE];
    g_string_append_len(csv, text, g_snprintf(text, sizeof text, "%" PRId64 ",", integer));
}

void csv_add_flag(GString *csv, bool flag)
{
    g_string_append(csv, flag ? "1," : "0,");
}

/* A count such as 100000 keeps its digits, as in JSON. */
static void add_figure(GString *csv, double figure)
{
    if (isfinite(figure)) {
        json_print_number(csv, figure);
    }
    g_string_append_c(csv, ',');
}

void csv_add_json(GString *csv, const cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        add_figure(csv, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        csv_add_flag(csv, cJSON_IsTrue(value));
    } else {
        csv_add_text(csv, cJSON_GetStringValue(value));
    }
}

void csv_end_row(GString *csv)
{
    csv->str[csv->len - 1] = '\n';
}
