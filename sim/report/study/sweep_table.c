#include "sim/report/study/cells.h"
#include "sim/report/study/plot.h"
#include "sim/report/study/tables.h"
#include "sim/study/results/pool_json.h"

/* With more, the table would be too wide to read. */
enum { MAX_COMPARED_ROWS = 4, MAX_GROUP_COLUMNS = 4 };

/* Metrics that have a column of percentages in any case. */
static const char *const shares[] = {"hitRate", "deflectRate", "cutRate", "agreement", NULL};

typedef struct {
    const Results *results;
    size_t best;
    Tally all;
    bool has_hits, has_metric, has_differences;
    size_t group_columns;
} Layout;

static Layout layout_of(const Results *results)
{
    size_t groups = results->blocks.at[0].groups.count;
    for (size_t index = 1; index < results->blocks.count; index++) {
        groups = results->blocks.at[index].groups.count == groups ? groups : 0;
    }
    Tally all = results_tally(results);
    return (Layout){.results = results,
                    .best = results_best(results),
                    .all = all,
                    .has_hits = tally_has_attempts(&all),
                    .has_metric = !g_strv_contains(shares, results->metric) &&
                                  !g_str_equal(results->metric, "missDistance"),
                    .has_differences = all.statistics.total.scored > 0 &&
                                       results->blocks.count > 1 &&
                                       results->blocks.count <= MAX_COMPARED_ROWS,
                    .group_columns = groups > 1 && groups <= MAX_GROUP_COLUMNS ? groups : 0};
}

static Table *start_table(const Layout *layout)
{
    const Design *design = layout->results->design;
    Table *table = table_new();
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        table_column(table, ALIGN_LEFT, design->grid.at[axis].key);
    }
    if (layout->has_hits) {
        add_hit_columns(table);
        table_column(table, ALIGN_RIGHT, "Flight");
    }
    add_special_columns(table, &layout->all);
    if (layout->has_metric) {
        table_column(table, ALIGN_RIGHT, layout->results->metric);
    }
    for (size_t group = 0; group < layout->group_columns; group++) {
        g_autofree char *name =
            design_group_name(design, layout->results->blocks.at[0].groups.at[group].trial);
        /* A bare number, as of a session, would say nothing as a title. */
        const char *column = design->columns->pdata[design->by.at[0]];
        g_autofree char *title =
            g_ascii_isdigit(*name) ? g_strjoin(" ", column, name, NULL) : g_strdup(name);
        table_column(table, ALIGN_RIGHT, title);
    }
    if (layout->has_differences) {
        add_difference_columns(table);
    }
    table_column(table, ALIGN_LEFT, "");
    return table;
}

static void add_metric_cell(Table *table, const Pool *pool, const char *metric)
{
    bool is_share = g_strv_contains(shares, metric);
    table_number(table, pool_metric(pool, metric) * (is_share ? 100 : 1), is_share ? 0 : 3,
                 is_share ? "%" : "");
}

static void add_row(Table *table, const Layout *layout, size_t index)
{
    const Design *design = layout->results->design;
    const Block *block = &layout->results->blocks.at[index];
    Figures figures = pool_figures(&block->total);
    Style style = index == layout->best ? STYLE_GOOD : STYLE_PLAIN;
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        table_cell(table, style, "%s", grid_text(&design->grid, block->point, axis));
    }
    if (layout->has_hits) {
        add_hit_cells(table, style, &figures.tally.statistics.total, figures.hit_rate);
        table_number(table, pool_metric(&block->total, "flightTime"), 2, " s");
    }
    add_special_cells(table, &layout->all, &figures.tally);
    if (layout->has_metric) {
        add_metric_cell(table, &block->total, layout->results->metric);
    }
    for (size_t group = 0; group < layout->group_columns; group++) {
        add_metric_cell(table, &block->groups.at[group], layout->results->metric);
    }
    if (layout->has_differences) {
        add_difference_cells(table, &figures.comparison);
    }
    table_cell(table, style, "%s", index == layout->best ? "<- best" : "");
}

/* A long table shows the rows around the best. */
static void report_rows(Terminal *terminal, const Layout *layout)
{
    size_t count = layout->results->blocks.count;
    size_t shown = MIN(count, MAX_TABLE_ROWS);
    size_t centre = layout->best == SIZE_MAX ? 0 : layout->best;
    size_t first = MIN(centre - MIN(centre, shown / 2), count - shown);
    g_autoptr(Table) table = start_table(layout);
    for (size_t index = first; index < first + shown; index++) {
        add_row(table, layout, index);
    }
    table_print(table, terminal);
    if (shown < count) {
        terminal_line(terminal, STYLE_FAINT, "Rows %zu to %zu of %zu; --csv FILE writes them all",
                      first + 1, first + shown, count);
    }
    terminal_newline(terminal);
}

/* Along one axis, through the best point. */
static void plot_axis(Terminal *terminal, const Layout *layout, size_t axis)
{
    const Results *results = layout->results;
    const Grid *grid = &results->design->grid;
    const GPtrArray *texts = grid->at[axis].texts;
    size_t best_point = results->blocks.at[layout->best].point;
    double *values = g_new(double, texts->len);
    for (guint place = 0; place < texts->len; place++) {
        values[place] = NAN;
    }
    for (const Block *block = results->blocks.at;
         block < results->blocks.at + results->blocks.count; block++) {
        bool is_on_line = true;
        for (size_t other = 0; other < grid->count; other++) {
            is_on_line &= other == axis || grid_place(grid, block->point, other) ==
                                               grid_place(grid, best_point, other);
        }
        if (is_on_line) {
            values[grid_place(grid, block->point, axis)] =
                pool_metric(&block->total, results->metric);
        }
    }
    terminal_line(terminal, STYLE_STRONG, "%s by %s%s", results->metric, grid->at[axis].key,
                  grid->count > 1 ? ", with the rest at their best" : "");
    plot_columns(terminal, values, texts->len, texts->pdata[0], texts->pdata[texts->len - 1]);
    g_free(values);
    terminal_newline(terminal);
}

static void report_best(Terminal *terminal, const Layout *layout)
{
    const Design *design = layout->results->design;
    if (layout->best == SIZE_MAX) {
        terminal_line(terminal, STYLE_WARNING,
                      "No row has a %s. Choose another metric with --maximize or --minimize, or "
                      "see vrsim run.",
                      layout->results->metric);
        return;
    }
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        const GPtrArray *values = design->grid.at[axis].values;
        if (values->len > 2 && cJSON_IsNumber(values->pdata[0])) {
            plot_axis(terminal, layout, axis);
        }
    }
    terminal_text(terminal, STYLE_STRONG, "%s %s:", design->lowest_is_best ? "Lowest" : "Highest",
                  layout->results->metric);
    for (size_t axis = 0; axis < design->grid.count; axis++) {
        terminal_text(
            terminal, STYLE_GOOD, " %s=%s", design->grid.at[axis].key,
            grid_text(&design->grid, layout->results->blocks.at[layout->best].point, axis));
    }
    terminal_newline(terminal);
}

void report_sweep(Terminal *terminal, const Results *results)
{
    if (results->blocks.count == 0) {
        return;
    }
    Layout layout = layout_of(results);
    report_rows(terminal, &layout);
    report_best(terminal, &layout);
    for (size_t axis = 0; axis < results->design->grid.count; axis++) {
        if (results_ignore_axis(results, axis)) {
            terminal_line(terminal, STYLE_WARNING,
                          "Every value of %s gives the same motion and events.",
                          results->design->grid.at[axis].key);
        }
    }
    Figures last = pool_figures(&results->blocks.at[results->blocks.count - 1].total);
    report_pooling(terminal, &last);
    if (layout.has_differences) {
        report_pairing(terminal, &last.comparison, "row");
    }
}
