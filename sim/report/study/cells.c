#include "sim/report/study/cells.h"

#include "sim/study/runs/decimals.h"

void add_hit_columns(Table *table)
{
    table_column(table, ALIGN_RIGHT, "Hits");
    table_column(table, ALIGN_RIGHT, "Rate");
    table_column(table, ALIGN_RIGHT, "95% interval");
    table_column(table, ALIGN_RIGHT, "Mean miss");
}

void add_hit_cells(Table *table, Style style, const Score *score, Interval interval)
{
    table_cell(table, style, "%.0f/%.0f", score->scored_hits, score->scored);
    if (score->scored > 0) {
        table_cell(table, style, "%.0f%%", 100 * score_hit_rate(score));
        table_cell(table, STYLE_FAINT, "%.0f to %.0f%%", 100 * interval.low, 100 * interval.high);
    } else {
        table_cell(table, STYLE_FAINT, "-");
        table_cell(table, STYLE_FAINT, "-");
    }
    table_number(table, moments_mean(&score->figures[FIGURE_MISS_DISTANCE]), 2, " m");
}

static void add_percentage(Table *table, double share)
{
    table_number(table, 100 * share, 0, "%");
}

static bool has_measure(const Tally *all, VrMeasure measure)
{
    return isfinite(statistics_measure(&all->statistics, measure));
}

void add_special_columns(Table *table, const Tally *all)
{
    for (size_t index = 0; index < SABER_RATE_COUNT; index++) {
        if (has_measure(all, saber_rates[index])) {
            table_column(table, ALIGN_RIGHT, vr_measure_table[saber_rates[index]].key);
        }
    }
    if (tally_agreement(all).runs > 0) {
        table_column(table, ALIGN_RIGHT, "Agrees");
    }
    if (all->inferred_runs > 0) {
        table_column(table, ALIGN_RIGHT, "Earlier");
        table_column(table, ALIGN_RIGHT, "Later");
    }
}

void add_special_cells(Table *table, const Tally *all, const Tally *tally)
{
    for (size_t index = 0; index < SABER_RATE_COUNT; index++) {
        if (has_measure(all, saber_rates[index])) {
            add_percentage(table, statistics_measure(&tally->statistics, saber_rates[index]));
        }
    }
    if (tally_agreement(all).runs > 0) {
        Agreement agreement = tally_agreement(tally);
        add_percentage(table, agreement.agreed / agreement.runs);
    }
    if (all->inferred_runs > 0) {
        add_percentage(table, tally->earlier.hits / tally->earlier.scored);
        add_percentage(table, tally->later.hits / tally->later.scored);
    }
}

static bool is_paired(const Comparison *comparison)
{
    return comparison->paired_players + comparison->paired_attempts > 0;
}

void add_difference_columns(Table *table)
{
    table_column(table, ALIGN_RIGHT, "Change, points");
    table_column(table, ALIGN_RIGHT, "Change in miss, m");
}

static void add_difference(Table *table, Estimate change, double scale, int decimals)
{
    if (isfinite(change.interval.low)) {
        table_cell(table, STYLE_PLAIN, "%+.*f (%+.*f to %+.*f)", decimals,
                   decimal_round(scale * change.value, decimals), decimals,
                   decimal_round(scale * change.interval.low, decimals), decimals,
                   decimal_round(scale * change.interval.high, decimals));
    } else {
        table_number(table, scale * change.value, decimals, "");
    }
}

void add_difference_cells(Table *table, const Comparison *comparison)
{
    const Estimate none = {NAN, {NAN, NAN}};
    add_difference(table, is_paired(comparison) ? comparison->hit_rate : none, 100, 0);
    add_difference(table, is_paired(comparison) ? comparison->miss_distance : none, 1, 2);
}

void report_pairing(Terminal *terminal, const Comparison *comparison, const char *noun)
{
    if (is_paired(comparison)) {
        terminal_line(terminal, STYLE_PLAIN,
                      "Changes are from the first %s, paired by %s, with 95%% intervals.", noun,
                      comparison->paired_players > 0 ? "player" : "attempt");
    }
}

void report_pooling(Terminal *terminal, const Figures *figures)
{
    if (figures->players > 1) {
        terminal_line(terminal, STYLE_PLAIN,
                      "Rates are pooled over attempts; intervals take the player as the unit.");
    } else if (figures->players == 1 && figures->tally.runs > 1) {
        terminal_paragraph(terminal, 0,
                           "Intervals take all tracks as one player's. Name players with --group, "
                           "or in a column of --trials: --column player=NAME says which.");
    }
}
