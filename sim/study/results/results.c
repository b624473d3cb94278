#include "sim/study/results/results.h"

#include "sim/study/results/pool_json.h"

#include <stdlib.h>

Results results_new(const Design *design)
{
    return (Results){.design = design,
                     .metric = design->metric,
                     .first_runs = study_run_list(),
                     .failed = study_run_list(),
                     .open_runs = study_run_list(),
                     .errors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void results_clear(Results *results)
{
    for (size_t index = 0; index < results->blocks.count; index++) {
        block_clear(&results->blocks.at[index]);
    }
    free(results->blocks.at);
    g_clear_pointer(&results->first_runs, g_ptr_array_unref);
    g_clear_pointer(&results->failed, g_ptr_array_unref);
    g_clear_pointer(&results->open_runs, g_ptr_array_unref);
    g_clear_pointer(&results->errors, g_hash_table_unref);
}

static void close_block(Results *results)
{
    bool is_first = results->blocks.count == 0;
    *VR_APPEND(results->blocks) =
        block_of(results->design, results->open_runs, is_first ? NULL : results->first_runs);
    if (is_first) {
        g_ptr_array_extend_and_steal(results->first_runs, results->open_runs);
    } else {
        g_ptr_array_unref(results->open_runs);
    }
    results->open_runs = study_run_list();
}

/* SIZE_MAX if none is open. */
static size_t open_point(const Results *results)
{
    const GPtrArray *runs = results->open_runs;
    return runs->len > 0 ? ((const StudyRun *)runs->pdata[0])->point : SIZE_MAX;
}

void results_add(Results *results, StudyRun *run)
{
    if (open_point(results) < run->point) {
        close_block(results);
    }
    if (!run->error) {
        g_ptr_array_add(results->open_runs, study_run_acquire(run));
    } else if (g_hash_table_add(results->errors,
                                g_strdup_printf("%zu %s", run->trial, run->error))) {
        g_ptr_array_add(results->failed, study_run_acquire(run));
    }
}

static const char *usable_metric(const Results *results)
{
    Statistics all = results_tally(results).statistics;
    bool lacks_rate = g_str_equal(results->metric, "hitRate") && all.total.scored == 0;
    for (size_t index = 0; lacks_rate && index < SABER_RATE_COUNT; index++) {
        if (isfinite(statistics_measure(&all, saber_rates[index]))) {
            return vr_measure_table[saber_rates[index]].key;
        }
    }
    return results->metric;
}

void results_finish(Results *results, size_t missing)
{
    results->is_partial = missing != SIZE_MAX;
    size_t unfinished = results->is_partial ? missing / results->design->trials->len : SIZE_MAX;
    if (!design_is_sweep(results->design) || open_point(results) < unfinished) {
        close_block(results);
    }
    results->metric = usable_metric(results);
}

typedef struct {
    double keys[3]; /* lower is better, and the first counts most */
} Rank;

static Rank rank_of(const Results *results, const Pool *pool)
{
    double value = pool_metric(pool, results->metric);
    Score score = pool_figures(pool).tally.statistics.total;
    return (Rank){{results->design->lowest_is_best ? value : -value,
                   moments_mean(&score.figures[FIGURE_MISS_DISTANCE]),
                   moments_mean(&score.figures[FIGURE_RADIAL_ERROR])}};
}

static bool is_better(Rank rank, Rank other)
{
    size_t key = 0;
    while (key + 1 < VR_COUNT_OF(rank.keys) && rank.keys[key] == other.keys[key]) {
        key++;
    }
    return rank.keys[key] < other.keys[key];
}

size_t results_best(const Results *results)
{
    size_t best = SIZE_MAX;
    Rank best_rank = {{INFINITY}};
    for (size_t index = 0; index < results->blocks.count; index++) {
        Rank rank = rank_of(results, &results->blocks.at[index].total);
        if (is_better(rank, best_rank)) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

bool results_ignore_axis(const Results *results, size_t axis)
{
    const Grid *grid = &results->design->grid;
    const Block *blocks = results->blocks.at;
    size_t stride = grid_stride(grid, axis);
    bool ignores = results->blocks.count == grid_point_count(grid) && grid->at[axis].texts->len > 1;
    for (size_t point = 0; ignores && point < results->blocks.count; point++) {
        ignores = grid_place(grid, point, axis) == 0 ||
                  blocks[point].total.hash == blocks[point - stride].total.hash;
    }
    return ignores;
}

Tally results_tally(const Results *results)
{
    Tally tally = {0};
    for (size_t index = 0; index < results->blocks.count; index++) {
        Figures figures = pool_figures(&results->blocks.at[index].total);
        tally_merge(&tally, &figures.tally);
    }
    return tally;
}
