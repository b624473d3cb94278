#include "sim/report/run/report.h"

#include "sim/base/json_fields.h"
#include "sim/formats/attempts.h"
#include "sim/formats/names.h"
#include "sim/report/outcome.h"
#include "sim/report/run/no_attempts.h"
#include "sim/report/table.h"

enum { MAX_LISTED = 60, LISTED_FIRST = 30, LISTED_LAST = 10, ATTEMPT_COLUMNS = 8 };

static Table *attempt_table(void)
{
    Table *table = table_new();
    table_column(table, ALIGN_RIGHT, "#");
    table_column(table, ALIGN_RIGHT, "Time");
    table_column(table, ALIGN_LEFT, "Hand");
    table_column(table, ALIGN_LEFT, "Item");
    table_column(table, ALIGN_RIGHT, "Speed");
    table_column(table, ALIGN_RIGHT, "Angle");
    table_column(table, ALIGN_RIGHT, "Distance");
    table_column(table, ALIGN_LEFT, "Outcome");
    return table;
}

static Style outcome_style(const VrAttempt *attempt)
{
    if (attempt->hit) {
        return STYLE_GOOD;
    }
    return attempt->scored ? STYLE_BAD : STYLE_FAINT;
}

static void add_attempt_row(Table *table, const VrModel *model, const VrAttempt *attempt)
{
    g_autoptr(cJSON) json = attempt_json(model, attempt);
    g_autofree char *outcome = outcome_text(json);
    table_number(table, attempt->number, 0, "");
    table_number(table, attempt->time, 2, " s");
    table_cell(table, STYLE_PLAIN, "%s",
               attempt->hand == VR_NO_HAND ? "-" : json_text(json, "hand"));
    table_cell(table, STYLE_PLAIN, "%s", json_text(json, "item"));
    table_quantity(table, json_figure(json, "releaseSpeed"), 1, " m/s");
    table_number(table, json_figure(json, "releaseAngle"), 1, "°");
    table_quantity(table, attempt->range, 1, " m");
    table_cell(table, outcome_style(attempt), "%s%s%s", outcome,
               attempt->assisted ? " (assisted)" : "",
               attempt->tracking_lost ? " (tracking lost)" : "");
}

static void add_gap_row(Table *table, size_t left_out)
{
    for (int column = 0; column < ATTEMPT_COLUMNS - 1; column++) {
        table_cell(table, STYLE_FAINT, "%s", column == 0 ? "..." : "");
    }
    table_cell(table, STYLE_FAINT, "%zu more; --attempts FILE lists them all", left_out);
}

void report_attempts(Terminal *terminal, const VrModel *model, const VrAttempt *attempts,
                     size_t count)
{
    if (count == 0) {
        return;
    }
    g_autoptr(Table) table = attempt_table();
    for (size_t index = 0; index < count; index++) {
        if (count > MAX_LISTED && index == LISTED_FIRST) {
            index = count - LISTED_LAST;
            add_gap_row(table, index - LISTED_FIRST);
        }
        add_attempt_row(table, model, &attempts[index]);
    }
    table_print(table, terminal);
    terminal_newline(terminal);
}

static void report_hits(Terminal *terminal, const Score *score)
{
    if (score->scored == 0) {
        terminal_text(terminal, STYLE_STRONG, "No attempt was made at a living target");
        return;
    }
    terminal_text(terminal, STYLE_STRONG, "%.0f of %.0f hit: %.0f%%", score->scored_hits,
                  score->scored, 100 * score_hit_rate(score));
}

static void report_headline(Terminal *terminal, const Score *score)
{
    report_hits(terminal, score);
    if (score->scored > 0) {
        Interval interval = wilson_interval(score->scored_hits, score->scored);
        terminal_text(terminal, STYLE_PLAIN, " (95%% interval %.0f%% to %.0f%%)",
                      100 * interval.low, 100 * interval.high);
    }
    if (score->attempts > score->scored) {
        terminal_text(terminal, STYLE_PLAIN, "; %.0f unscored", score->attempts - score->scored);
    }
    terminal_newline(terminal);
    terminal_newline(terminal);
}

static void add_weapon_row(Table *table, const char *name, const Score *score)
{
    table_cell(table, STYLE_PLAIN, "%s", name);
    table_number(table, score->attempts, 0, "");
    table_number(table, score->hits, 0, "");
    table_number(table, 100 * score_hit_rate(score), 0, "%");
    table_number(table, score->kills, 0, "");
    table_quantity(table, moments_mean(&score->figures[FIGURE_MISS_DISTANCE]), 2, " m");
    table_quantity(table, moments_mean(&score->figures[FIGURE_RELEASE_SPEED]), 1, " m/s");
    table_number(table, moments_mean(&score->figures[FIGURE_FLIGHT_TIME]), 2, " s");
    table_quantity(table, moments_mean(&score->figures[FIGURE_RANGE]), 1, " m");
}

static void report_weapons(Terminal *terminal, const Statistics *statistics)
{
    static const char *const titles[] = {"Attempts",  "Hits",  "Rate",   "Kills",
                                         "Mean miss", "Speed", "Flight", "Distance"};
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "Weapon");
    for (size_t index = 0; index < VR_COUNT_OF(titles); index++) {
        table_column(table, ALIGN_RIGHT, titles[index]);
    }
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        const Score *score = &statistics->weapons[weapon];
        if (score->attempts > 0 || score->kills > 0) {
            add_weapon_row(table, vr_kind_names[weapon], score);
        }
    }
    table_print(table, terminal);
    terminal_newline(terminal);
}

/* A mean of 0 is news, as when no bolt was deflected; a sum of 0 is not. */
static void report_measures(Terminal *terminal, const Statistics *statistics)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "");
    table_column(table, ALIGN_RIGHT, "");
    table_column(table, ALIGN_LEFT, "");
    for (int measure = 0; measure < VR_MEASURE_COUNT; measure++) {
        const VrMeasureInfo *info = &vr_measure_table[measure];
        double value = statistics_measure(statistics, measure);
        bool is_of_play = measure != VR_MEASURE_AWAKE_BODIES;
        if (is_of_play && isfinite(value) && (value != 0 || info->summary == VR_MEAN)) {
            table_cell(table, STYLE_PLAIN, "%s", info->key);
            g_autofree char *unit = g_strconcat(*info->unit ? " " : "", info->unit, NULL);
            if (value == floor(value)) {
                table_number(table, value, 0, unit);
            } else {
                table_quantity(table, value, 2, unit);
            }
            table_cell(table, STYLE_FAINT, "%s", info->meaning);
        }
    }
    table_print(table, terminal);
}

static void report_arms(Terminal *terminal, const Score *score)
{
    for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
        const VrArmUse *arm = &score->arms[hand];
        if (arm->effort > 0) {
            terminal_line(terminal, STYLE_PLAIN,
                          "The %s hand moved %.1f m and was raised for %.1f s; effort %.0f N m s",
                          vr_device_names[hand], arm->path_length, arm->time_raised, arm->effort);
        } else if (arm->path_length > 0) {
            terminal_line(terminal, STYLE_PLAIN, "The %s hand moved %.1f m", vr_device_names[hand],
                          arm->path_length);
        }
    }
}

static void report_tracking(Terminal *terminal, const Statistics *statistics)
{
    double gaps = statistics_measure(statistics, VR_MEASURE_TRACKING_GAPS);
    if (gaps > 0 || statistics->total.tracking_lost > 0) {
        g_autofree char *times = count_text(gaps, "time");
        g_autofree char *attempts = count_text(statistics->total.tracking_lost, "attempt");
        terminal_line(terminal, STYLE_WARNING,
                      "Tracking was lost %s, and at the release of %s; see vrsim inspect", times,
                      attempts);
    }
}

static void report_events(Terminal *terminal, const RunResult *result)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        if (result->event_counts[type] > 0) {
            g_string_append_printf(list, "%s%.0f %s", list->len ? ", " : "",
                                   (double)result->event_counts[type], vr_event_table[type].type);
        }
    }
    const char *label = "Events: ";
    terminal_text(terminal, STYLE_PLAIN, "%s", label);
    terminal_paragraph(terminal, terminal_width(label), list->len ? list->str : "none");
}

void report_totals(Terminal *terminal, const VrModel *model, const RunResult *result)
{
    Statistics statistics = statistics_of(result);
    if (result->attempts.count > 0) {
        report_headline(terminal, &statistics.total);
        report_weapons(terminal, &statistics);
    } else {
        report_no_attempts(terminal, model, result);
    }
    report_measures(terminal, &statistics);
    report_arms(terminal, &statistics.total);
    report_events(terminal, result);
    report_tracking(terminal, &statistics);
    terminal_line(terminal, STYLE_FAINT, "%.2f s in %.0f ticks; hash %s", result->duration,
                  (double)result->ticks, hash_text(result->hash).digits);
}

void report_variant(Terminal *terminal, const char *title, const VrModel *model,
                    const RunResult *result)
{
    terminal_text(terminal, STYLE_PLAIN, "  %s: ", title);
    if (result->attempts.count == 1) {
        g_autoptr(cJSON) json = attempt_json(model, result->attempts.at);
        g_autofree char *outcome = outcome_text(json);
        terminal_line(terminal, STYLE_PLAIN, "%.1f m/s at %.1f°, %s",
                      json_figure(json, "releaseSpeed"), json_figure(json, "releaseAngle"),
                      outcome);
        return;
    }
    Statistics statistics = statistics_of(result);
    report_hits(terminal, &statistics.total);
    double miss = moments_mean(&statistics.total.figures[FIGURE_MISS_DISTANCE]);
    if (isfinite(miss)) {
        terminal_text(terminal, STYLE_PLAIN, ", mean miss %.2f m", miss);
    }
    terminal_newline(terminal);
}
