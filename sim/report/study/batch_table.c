#include "sim/report/study/batch_cells.h"
#include "sim/report/study/tables.h"

/* With groups to show, more tracks than this are left to --csv. */
enum { MAX_TRACKS_BESIDE_GROUPS = 12 };

/* A table of pools, named by some of the design's columns. */
typedef struct {
    const Design *design;
    const size_t *columns;
    size_t column_count;
    const Tally *all;
} Listing;

static Table *table_of_names(const Listing *listing)
{
    Table *table = table_new();
    for (size_t index = 0; index < listing->column_count; index++) {
        table_column(table, ALIGN_LEFT, listing->design->columns->pdata[listing->columns[index]]);
    }
    return table;
}

static void add_names(Table *table, const Listing *listing, const Pool *pool, bool is_total)
{
    for (size_t index = 0; index < listing->column_count; index++) {
        const char *cell = design_cell(listing->design, pool->trial, listing->columns[index]);
        if (is_total) {
            table_cell(table, STYLE_STRONG, "%s", index == 0 ? "total" : "");
        } else {
            table_cell(table, STYLE_PLAIN, "%s", cell ? cell : "-");
        }
    }
}

static void add_pool_row(Table *table, const Listing *listing, const Pool *pool, bool is_total)
{
    Figures figures = pool_figures(pool);
    add_names(table, listing, pool, is_total);
    if (tally_has_attempts(listing->all)) {
        add_score_cells(table, is_total ? STYLE_STRONG : STYLE_PLAIN,
                        &figures.tally.statistics.total, figures.hit_rate);
    } else {
        add_motion_cells(table, &figures.tally);
    }
    add_special_cells(table, listing->all, &figures.tally);
}

/* `pools` has the first of `count`, up to MAX_TABLE_ROWS. `total` may be NULL. */
static void report_pools(Terminal *terminal, const Listing *listing, const Pool *pools,
                         size_t count, const Pool *total)
{
    g_autoptr(Table) table = table_of_names(listing);
    if (tally_has_attempts(listing->all)) {
        add_score_columns(table);
    } else {
        add_motion_columns(table);
    }
    add_special_columns(table, listing->all);
    for (size_t index = 0; index < MIN(count, MAX_TABLE_ROWS); index++) {
        add_pool_row(table, listing, &pools[index], false);
    }
    if (total) {
        add_pool_row(table, listing, total, true);
    }
    table_print(table, terminal);
    if (count > MAX_TABLE_ROWS) {
        terminal_line(terminal, STYLE_FAINT, "The first %d of %zu; --json and --csv have them all",
                      MAX_TABLE_ROWS, count);
    }
    terminal_newline(terminal);
}

/* One track may be played in several groups, so each is shown with its own. */
static void report_tracks(Terminal *terminal, const Design *design, const Tally *all,
                          const GPtrArray *runs, const Pool *total)
{
    g_autofree size_t *columns = g_new(size_t, design->by.count + 1);
    Listing listing = {design, columns, 0, all};
    columns[listing.column_count++] = COLUMN_TRACK;
    for (size_t index = 0; index < design->by.count; index++) {
        if (design->by.at[index] != COLUMN_TRACK) {
            columns[listing.column_count++] = design->by.at[index];
        }
    }
    Pool pools[MAX_TABLE_ROWS] = {0};
    for (guint index = 0; index < MIN(runs->len, MAX_TABLE_ROWS); index++) {
        pools[index] = pool_of_run(design, runs->pdata[index]);
    }
    report_pools(terminal, &listing, pools, runs->len, total);
    for (size_t index = 0; index < MAX_TABLE_ROWS; index++) {
        pool_clear(&pools[index]);
    }
}

static void report_differences(Terminal *terminal, const Listing *listing, const Pools *groups)
{
    g_autoptr(Table) table = table_of_names(listing);
    add_difference_columns(table);
    Comparison shown = {0};
    for (size_t index = 0; index < MIN(groups->count, MAX_TABLE_ROWS); index++) {
        Comparison comparison = pool_figures(&groups->at[index]).comparison;
        if (comparison.paired_players > 0) {
            add_names(table, listing, &groups->at[index], false);
            add_difference_cells(table, &comparison);
            shown = comparison;
        }
    }
    if (shown.paired_players > 0) {
        table_print(table, terminal);
        report_pairing(terminal, &shown, "group");
        terminal_newline(terminal);
    }
}

static void report_weapons(Terminal *terminal, const Figures *figures)
{
    g_autoptr(Table) table = table_new();
    table_column(table, ALIGN_LEFT, "weapon");
    add_score_columns(table);
    int used = 0;
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        const Score *score = &figures->tally.statistics.weapons[weapon];
        if (score->attempts > 0) {
            table_cell(table, STYLE_PLAIN, "%s", vr_kind_names[weapon]);
            add_score_cells(table, STYLE_PLAIN, score, figures->weapon_hit_rates[weapon]);
            used++;
        }
    }
    if (used > 1) {
        table_print(table, terminal);
        terminal_newline(terminal);
    }
}

static void report_agreement(Terminal *terminal, const Tally *tally)
{
    Agreement agreement = tally_agreement(tally);
    if (agreement.runs > 0) {
        terminal_line(terminal, STYLE_PLAIN,
                      "The real game agrees in %.0f of %.0f runs (%.0f%%); it alone hit in %.0f, "
                      "and vrsim alone in %.0f.",
                      agreement.agreed, agreement.runs, 100 * agreement.agreed / agreement.runs,
                      tally->verdicts[true][false], tally->verdicts[false][true]);
    }
}

static void report_total(Terminal *terminal, const Figures *total)
{
    report_weapons(terminal, total);
    terminal_line(terminal, STYLE_FAINT, "%s",
                  tally_has_attempts(&total->tally)
                      ? "Errors are bias ± spread. Effort is both arms', in N m s per attempt."
                      : "No throw or shot was made. Speed is the busier hand's; effort is both "
                        "arms', in N m.");
    report_pooling(terminal, total);
    if (total->players > 1) {
        Estimate mean = total->player_mean;
        terminal_line(terminal, STYLE_PLAIN,
                      "The mean of the %.0f players' rates is %.0f%% (%.0f to %.0f%%).",
                      total->players, 100 * mean.value, 100 * mean.interval.low,
                      100 * mean.interval.high);
    }
    report_agreement(terminal, &total->tally);
}

void report_batch(Terminal *terminal, const Results *results)
{
    const Design *design = results->design;
    const Block *block = &results->blocks.at[0];
    Figures total = pool_figures(&block->total);
    bool has_groups = block->groups.count > 0;
    size_t tracks = results->first_runs->len;
    if (!has_groups || (tracks <= MAX_TRACKS_BESIDE_GROUPS && tracks > block->groups.count)) {
        report_tracks(terminal, design, &total.tally, results->first_runs,
                      has_groups ? NULL : &block->total);
    }
    bool groups_are_players = design->by.count == 1 && design->by.at[0] == COLUMN_PLAYER;
    if (!groups_are_players && block->players.count > 1 && block->players.count < tracks) {
        report_pools(terminal, &(Listing){design, &(size_t){COLUMN_PLAYER}, 1, &total.tally},
                     block->players.at, block->players.count, NULL);
    }
    if (has_groups) {
        const Listing groups = {design, design->by.at, design->by.count, &total.tally};
        report_pools(terminal, &groups, block->groups.at, block->groups.count, &block->total);
        report_differences(terminal, &groups, &block->groups);
    }
    report_total(terminal, &total);
}
