#include "sim/report/html/page.h"

#include "core/model/measures.h"
#include "sim/base/json_fields.h"
#include "sim/report/diff/comparison.h"

#include <string.h>

/* viewer/page.html with all that it embeds, as assemble.cmake writes it. */
extern const char page_before_data[], page_after_data[];

static void add_measures(cJSON *list)
{
    for (int measure = 0; measure < VR_MEASURE_COUNT; measure++) {
        cJSON *json = json_append_object(list);
        json_add_text(json, "key", vr_measure_table[measure].key);
        json_add_text(json, "unit", vr_measure_table[measure].unit);
        json_add_text(json, "meaning", vr_measure_table[measure].meaning);
    }
}

cJSON *page_new(const char *kind, const char *title, const cJSON *results)
{
    cJSON *page = cJSON_CreateObject();
    json_add_text(page, "kind", kind);
    json_add_text(page, "title", title);
    json_add_text(page, "version", VRSIM_VERSION);
    cJSON_AddItemToObject(page, "results", cJSON_Duplicate(results, true));
    add_measures(cJSON_AddArrayToObject(page, "measures"));
    return page;
}

bool page_add(cJSON *page, const char *key, cJSON *part)
{
    return cJSON_AddItemToObject(page, key, part);
}

void page_round_numbers(cJSON *json)
{
    if (cJSON_IsNumber(json)) {
        cJSON_SetNumberHelper(json, round(json->valuedouble * 1e5) / 1e5);
    }
    for (cJSON *member = json->child; member; member = member->next) {
        page_round_numbers(member);
    }
}

void page_add_comparison_text(cJSON *object, const cJSON *comparison)
{
    g_auto(Terminal) words = terminal_for(NULL);
    report_comparison(&words, "", comparison);
    json_add_text(object, "comparisonText", words.text->str);
}

/* Without a "<", no text in the data can end its script element. */
void page_write(Output *output, const cJSON *page)
{
    g_autoptr(GString) data = g_string_new(NULL);
    json_print_compact(data, page);
    GString *html = g_string_append(output_text(output), page_before_data);
    const char *rest = data->str;
    for (const char *angle = NULL; (angle = strchr(rest, '<')); rest = angle + 1) {
        g_string_append(g_string_append_len(html, rest, angle - rest), "\\u003c");
    }
    g_string_append(g_string_append(html, rest), page_after_data);
}
