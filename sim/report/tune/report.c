#include "sim/report/tune/report.h"

#include "sim/report/study/cells.h"
#include "sim/report/study/notes.h"
#include "sim/report/tune/notes.h"

/* Enough for every digit of a tuned value. */
#define VALUE "%.12g"

static void add_value(Table *table, Style style, double value)
{
    if (isnan(value)) {
        table_cell(table, STYLE_FAINT, "-");
    } else {
        table_cell(table, style, VALUE, value);
    }
}

static void report_knobs(Terminal *terminal, const Tuning *tuning)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "Key");
    table_column(table, ALIGN_RIGHT, "Before");
    table_column(table, ALIGN_RIGHT, "Tuned");
    table_column(table, ALIGN_LEFT, "Does about as well");
    for (size_t index = 0; index < tuning->request->knobs.count; index++) {
        const Knob *knob = &tuning->request->knobs.at[index];
        Interval range = tuning->choice.ranges[index];
        bool is_left = knob_is_left(tuning->choice.fates[index]);
        table_cell(table, STYLE_PLAIN, "%s", knob->key);
        add_value(table, STYLE_PLAIN, knob->start);
        add_value(table, is_left ? STYLE_FAINT : STYLE_STRONG, tuning->choice.values.at[index]);
        if (range.low < range.high) {
            table_cell(table, STYLE_PLAIN, VALUE " to " VALUE, range.low, range.high);
        } else {
            table_cell(table, STYLE_FAINT, "%s", tuning->is_partial ? "-" : "no other value");
        }
    }
    table_print(table, terminal);
}

static void report_engine(Terminal *terminal, const GArray *fields)
{
    if (fields->len > 0) {
        terminal_newline(terminal);
        terminal_line(terminal, STYLE_PLAIN, "In the engine:");
    }
    for (guint index = 0; index < fields->len; index++) {
        const EngineField *field = &g_array_index(fields, EngineField, index);
        terminal_text(terminal, STYLE_STRONG, "  %s = " VALUE, field->name, field->value);
        if (field->gain != field->value && !isnan(field->gain)) {
            terminal_text(terminal, STYLE_FAINT, "  (" VALUE " × the multiplier)", field->gain);
        }
        terminal_newline(terminal);
    }
}

static void add_figure(Table *table, Style style, const Goal *goal, double value)
{
    if (isnan(value)) {
        table_cell(table, STYLE_FAINT, "-");
    } else if (goal->is_rate) {
        table_cell(table, style, "%.3g%%", 100 * value);
    } else {
        table_cell(table, style, fabs(value) < 1000 ? "%.3g" : "%.0f", value);
    }
}

static void add_outcome(Table *table, const Goal *goal, const Reading *reading)
{
    double shortfall = goal_shortfall(goal, reading);
    if (goal_is_objective(goal) || isnan(shortfall)) {
        table_cell(table, STYLE_PLAIN, "%s", "");
    } else if (goal_is_met(goal, reading)) {
        table_cell(table, STYLE_GOOD, "met");
    } else {
        table_cell(table, STYLE_BAD, "%.3g%s too %s", goal->is_rate ? 100 * shortfall : shortfall,
                   goal->is_rate ? " points" : "", reading->value < goal->target ? "low" : "high");
    }
}

static void report_goals(Terminal *terminal, const Tuning *tuning)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "Goal");
    table_column(table, ALIGN_RIGHT, "Before");
    table_column(table, ALIGN_RIGHT, "Tuned");
    if (tuning->left_out.runs) {
        table_column(table, ALIGN_RIGHT, "Left out");
    }
    table_column(table, ALIGN_LEFT, "");
    for (size_t index = 0; index < tuning->request->goals.count; index++) {
        const Goal *goal = &tuning->request->goals.at[index];
        table_cell(table, STYLE_PLAIN, "%s", goal->text);
        add_figure(table, STYLE_PLAIN, goal, tuning->before.readings[index].value);
        add_figure(table, STYLE_STRONG, goal, tuning->best.readings[index].value);
        if (tuning->left_out.runs) {
            add_figure(table, STYLE_PLAIN, goal, tuning->left_out.readings[index].value);
        }
        add_outcome(table, goal, &tuning->best.readings[index]);
    }
    table_print(table, terminal);
}

static void add_hit_row(Table *table, const char *name, const Showing *showing)
{
    Figures figures = pool_figures(&showing->block.total);
    table_cell(table, STYLE_PLAIN, "%s", name);
    add_hit_cells(table, STYLE_PLAIN, &figures.tally.statistics.total, figures.hit_rate);
}

static void report_hits(Terminal *terminal, const Tuning *tuning)
{
    Tally tally = pool_figures(&tuning->best.block.total).tally;
    if (tally.statistics.total.scored == 0) {
        return;
    }
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "");
    add_hit_columns(table);
    add_hit_row(table, "Before", &tuning->before);
    add_hit_row(table, "Tuned", &tuning->best);
    if (tuning->left_out.runs) {
        add_hit_row(table, "Left out", &tuning->left_out);
    }
    table_print(table, terminal);
    if (tally.inferred_runs > 0) {
        terminal_line(terminal, STYLE_PLAIN,
                      "Tuned, with releases a sample earlier: %.0f hits; a sample later: %.0f.",
                      tally.earlier.hits, tally.later.hits);
    }
    terminal_newline(terminal);
}

static void report_ending(Terminal *terminal, const Tuning *tuning)
{
    if (tuning->is_partial) {
        terminal_line(terminal, STYLE_WARNING, "Interrupted: this is the best of %zu runs so far.",
                      tuning->run_count);
    } else if (tuning->is_met) {
        terminal_line(terminal, STYLE_GOOD, "Tuned in %zu runs.", tuning->run_count);
    } else {
        terminal_line(terminal, STYLE_BAD,
                      "No values were found that meet every goal. This is the nearest in %zu runs.",
                      tuning->run_count);
    }
}

void report_tuning(Terminal *terminal, const Tuning *tuning)
{
    report_knobs(terminal, tuning);
    report_engine(terminal, tuning->engine_fields);
    terminal_newline(terminal);
    report_goals(terminal, tuning);
    terminal_newline(terminal);
    report_hits(terminal, tuning);
    g_autoptr(cJSON) notes = tuning_notes(tuning);
    const cJSON *note = NULL;
    cJSON_ArrayForEach (note, notes) {
        terminal_paragraph(terminal, 0, note->valuestring);
    }
    report_failures(terminal, &tuning->request->plan->design, tuning->failed);
    report_ending(terminal, tuning);
}
