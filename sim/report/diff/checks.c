#include "sim/report/diff/checks.h"

#include "sim/base/json_fields.h"
#include "sim/formats/junit.h"
#include "sim/report/diff/comparison.h"

#include <string.h>

#define NOTHING_CHECKED "Nothing was checked: no replay and no scenario to play was found"

static const struct {
    const char *label;
    Style style;
    JunitVerdict verdict;
} statuses[CHECK_STATUS_COUNT] = {
    [CHECK_PASSED] = {"passed", STYLE_GOOD, JUNIT_PASSED},
    [CHECK_UPDATED] = {"updated", STYLE_WARNING, JUNIT_PASSED},
    [CHECK_SKIPPED] = {"skipped", STYLE_FAINT, JUNIT_SKIPPED},
    [CHECK_FAILED] = {"FAILED", STYLE_BAD, JUNIT_FAILURE},
    [CHECK_ERROR] = {"ERROR", STYLE_BAD, JUNIT_ERROR},
};

static size_t count_with(const GPtrArray *checks, CheckStatus status)
{
    size_t count = 0;
    for (size_t index = 0; index < checks->len; index++) {
        count += ((const Check *)checks->pdata[index])->status == status;
    }
    return count;
}

static bool checked_nothing(const GPtrArray *checks)
{
    return count_with(checks, CHECK_SKIPPED) == checks->len;
}

bool checks_have_passed(const GPtrArray *checks)
{
    return !checked_nothing(checks) &&
           count_with(checks, CHECK_FAILED) + count_with(checks, CHECK_ERROR) == 0;
}

static void report_details(Terminal *terminal, const char *indent, const Check *check)
{
    for (size_t index = 0; index < check->messages->len; index++) {
        terminal_line(terminal, STYLE_PLAIN, "%s%s", indent, (char *)check->messages->pdata[index]);
    }
    if (check->comparison && check->status != CHECK_PASSED) {
        report_comparison(terminal, indent, check->comparison);
    }
}

static void report_totals(Terminal *terminal, const GPtrArray *checks)
{
    if (checked_nothing(checks)) {
        terminal_line(terminal, STYLE_BAD, NOTHING_CHECKED);
        return;
    }
    g_autoptr(GString) totals = g_string_new(NULL);
    for (int status = 0; status < CHECK_STATUS_COUNT; status++) {
        size_t count = count_with(checks, status);
        if (count > 0) {
            g_string_append_printf(totals, "%s%zu %s%s", totals->len ? ", " : "", count,
                                   check_status_names[status],
                                   status == CHECK_ERROR && count > 1 ? "s" : "");
        }
    }
    terminal_line(terminal, checks_have_passed(checks) ? STYLE_GOOD : STYLE_BAD, "%s", totals->str);
}

void report_checks(Terminal *terminal, const GPtrArray *checks)
{
    for (size_t index = 0; index < checks->len; index++) {
        const Check *check = checks->pdata[index];
        terminal_text(terminal, statuses[check->status].style, "%-7s",
                      statuses[check->status].label);
        terminal_line(terminal, STYLE_PLAIN, "  %s", check->path);
        report_details(terminal, "           ", check);
    }
    report_totals(terminal, checks);
}

cJSON *checks_json(const GPtrArray *checks)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "ok", checks_have_passed(checks));
    for (int status = 0; status < CHECK_STATUS_COUNT; status++) {
        json_add_figure(json, check_status_names[status], (double)count_with(checks, status));
    }
    cJSON *rows = cJSON_AddArrayToObject(json, "rows");
    for (size_t index = 0; index < checks->len; index++) {
        cJSON_AddItemToArray(rows, check_json(checks->pdata[index]));
    }
    return json;
}

static JunitCase junit_case(const Check *check, GStringChunk *texts)
{
    g_auto(Terminal) details = terminal_for(NULL);
    report_details(&details, "", check);
    const char *text = details.text->str;
    g_autofree char *message = g_strchomp(g_strndup(text, strcspn(text, ":\n")));
    return (JunitCase){
        .name = check->path,
        .verdict = statuses[check->status].verdict,
        .message = check->messages->len ? check->messages->pdata[0]
                                        : g_string_chunk_insert(texts, message),
        .details = g_string_chunk_insert(texts, text),
    };
}

void checks_write_junit(GString *xml, const GPtrArray *checks)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(BUFSIZ);
    JunitCase *cases = g_new(JunitCase, checks->len + 1);
    size_t count = 0;
    for (; count < checks->len; count++) {
        cases[count] = junit_case(checks->pdata[count], texts);
    }
    if (checked_nothing(checks)) {
        cases[count++] = (JunitCase){"vrsim check", JUNIT_FAILURE, NOTHING_CHECKED, ""};
    }
    junit_write(xml, "vrsim", cases, count);
    g_free(cases);
}
