#include "sim/report/explain/report.h"

#include "sim/base/json_fields.h"
#include "sim/report/explain/words.h"
#include "sim/report/table.h"

enum { TOPIC_WIDTH = 12 };

static Style style_of(const cJSON *trial)
{
    if (json_flag(trial, "hit")) {
        return STYLE_GOOD;
    }
    return json_flag(trial, "scored") ? STYLE_BAD : STYLE_FAINT;
}

static void report_findings(Terminal *terminal, const cJSON *explanation)
{
    g_autoptr(cJSON) findings = explanation_findings(explanation);
    const char *previous = "";
    const cJSON *finding = NULL;
    cJSON_ArrayForEach (finding, findings) {
        /* One reason may rule out several parts. */
        if (g_str_equal(previous, json_text(finding, "text"))) {
            continue;
        }
        previous = json_text(finding, "text");
        terminal_text(terminal, json_flag(finding, "applies") ? STYLE_STRONG : STYLE_FAINT, "%-*s",
                      TOPIC_WIDTH, json_text(finding, "topic"));
        terminal_paragraph(terminal, TOPIC_WIDTH, json_text(finding, "text"));
    }
}

static void report_choices(Terminal *terminal, const cJSON *choice)
{
    if (!json_flag(choice, "applies")) {
        return;
    }
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, json_text(choice, "key"));
    table_column(table, ALIGN_RIGHT, "Speed");
    table_column(table, ALIGN_RIGHT, "Angle");
    table_column(table, ALIGN_LEFT, "Outcome");
    const cJSON *trial = NULL;
    cJSON_ArrayForEach (trial, json_member(choice, "trials")) {
        const char *word = json_text(trial, "value");
        bool is_actual = g_str_equal(word, json_text(choice, "value"));
        g_autofree char *outcome = trial_text(trial);
        table_cell(table, is_actual ? STYLE_STRONG : STYLE_PLAIN, "%s%s", word,
                   is_actual ? " (now)" : "");
        table_number(table, json_figure(trial, "releaseSpeed"), 2, " m/s");
        table_number(table, json_figure(trial, "releaseAngle"), 1, "°");
        table_cell(table, style_of(trial), "%s", outcome);
    }
    terminal_newline(terminal);
    table_print(table, terminal);
}

void report_explanation(Terminal *terminal, const cJSON *explanation)
{
    g_autofree char *headline = explanation_headline(explanation);
    terminal_line(terminal, style_of(explanation), "%s", headline);
    terminal_newline(terminal);
    report_findings(terminal, explanation);
    report_choices(terminal, json_member(explanation, "estimators"));
    report_choices(terminal, json_member(explanation, "bowAim"));
}
