#include "sim/study/results/results.h"

#include "sim/study/results/pool_json.h"

#include <stdlib.h>

/* Runs, sorted into lists by the cells of some columns. */
typedef struct {
    GPtrArray *lists; /* in order of appearance */
    GHashTable *by_key;
} Split;

static void split_clear(Split *split)
{
    g_ptr_array_unref(split->lists);
    g_hash_table_unref(split->by_key);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Split, split_clear)

typedef struct {
    const Design *design;
    const size_t *columns;
    size_t count;
} SplitRule;

/* Each cell comes with its length, so that no two lists of cells give one key. */
static char *key_of(const SplitRule *rule, const StudyRun *run)
{
    GString *key = g_string_new(NULL);
    for (size_t index = 0; index < rule->count; index++) {
        const char *cell = design_cell(rule->design, run->trial, rule->columns[index]);
        g_string_append_printf(key, "%zu:%s", cell ? strlen(cell) : 0, cell ? cell : "");
    }
    return g_string_free(key, FALSE);
}

static Split split_runs(const SplitRule *rule, const GPtrArray *runs)
{
    Split split = {g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (guint index = 0; runs && rule->count > 0 && index < runs->len; index++) {
        g_autofree char *key = key_of(rule, runs->pdata[index]);
        GPtrArray *list = g_hash_table_lookup(split.by_key, key);
        if (!list) {
            list = g_ptr_array_new();
            g_ptr_array_add(split.lists, list);
            g_hash_table_insert(split.by_key, g_steal_pointer(&key), list);
        }
        g_ptr_array_add(list, runs->pdata[index]);
    }
    return split;
}

static Pools group_pools(const Design *design, const GPtrArray *runs, const GPtrArray *baseline)
{
    const SplitRule rule = {design, design->by.at, design->by.count};
    g_auto(Split) split = split_runs(&rule, runs);
    g_auto(Split) old = split_runs(&rule, baseline);
    bool pairs_groups = !design_is_sweep(design) && design->by.count > 0;
    for (size_t index = 0; index < design->by.count; index++) {
        pairs_groups &= design->by.at[index] > COLUMN_PLAYER;
    }
    Pools pools = {0};
    for (guint index = 0; index < split.lists->len; index++) {
        const GPtrArray *list = split.lists->pdata[index];
        g_autofree char *key = key_of(&rule, list->pdata[0]);
        const GPtrArray *other = pairs_groups && index > 0 ? split.lists->pdata[0]
                                                           : g_hash_table_lookup(old.by_key, key);
        *VR_APPEND(pools) = pool_of(design, list, other);
    }
    return pools;
}

static Pools player_pools(const Design *design, const GPtrArray *runs)
{
    g_auto(Split) split = split_runs(&(SplitRule){design, &(size_t){COLUMN_PLAYER}, 1}, runs);
    Pools pools = {0};
    for (guint index = 0; index < split.lists->len; index++) {
        const GPtrArray *list = split.lists->pdata[index];
        if (design_cell(design, ((const StudyRun *)list->pdata[0])->trial, COLUMN_PLAYER)) {
            *VR_APPEND(pools) = pool_of(design, list, NULL);
        }
    }
    return pools;
}

Block block_of(const Design *design, const GPtrArray *runs, const GPtrArray *baseline)
{
    return (Block){.point = runs->len > 0 ? ((const StudyRun *)runs->pdata[0])->point : 0,
                   .total = pool_of(design, runs, baseline),
                   .groups = group_pools(design, runs, baseline),
                   .players = design_is_sweep(design) ? (Pools){0} : player_pools(design, runs)};
}

static void pools_clear(Pools *pools)
{
    for (size_t index = 0; index < pools->count; index++) {
        pool_clear(&pools->at[index]);
    }
    free(pools->at);
}

void block_clear(Block *block)
{
    pool_clear(&block->total);
    pools_clear(&block->groups);
    pools_clear(&block->players);
}

Results results_new(const Design *design)
{
    return (Results){.design = design,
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

void results_finish(Results *results, size_t missing)
{
    results->is_partial = missing != SIZE_MAX;
    size_t unfinished = results->is_partial ? missing / results->design->trials->len : SIZE_MAX;
    if (!design_is_sweep(results->design) || open_point(results) < unfinished) {
        close_block(results);
    }
}

typedef struct {
    double keys[3]; /* lower is better, and the first counts most */
} Rank;

static Rank rank_of(const Design *design, const Pool *pool)
{
    double value = pool_metric(pool, design->metric);
    Score score = pool_figures(pool).tally.statistics.total;
    return (Rank){{design->lowest_is_best ? value : -value,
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
        Rank rank = rank_of(results->design, &results->blocks.at[index].total);
        if (is_better(rank, best_rank)) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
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
