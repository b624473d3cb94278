#include "sim/study/results/block.h"

#include <stdlib.h>
#include <string.h>

/* Runs, sorted into lists by the cells of some columns. */
typedef struct {
    GPtrArray *lists; /* by player if that is the first column, else in order of appearance */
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

/* So that p2 comes before p10. */
static int compare_names(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    for (; *a || *b; a++, b++) {
        size_t a_digits = strspn(a, digits);
        size_t b_digits = strspn(b, digits);
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits) {
            return a_digits < b_digits ? -1 : 1;
        }
        if (*a != *b) {
            return (unsigned char)*a - (unsigned char)*b;
        }
    }
    return 0;
}

/* Of a list's first run; empty if it has none. */
static const char *player_of(const Design *design, const GPtrArray *runs)
{
    const char *name =
        design_cell(design, ((const StudyRun *)runs->pdata[0])->trial, COLUMN_PLAYER);
    return name ? name : "";
}

static int compare_players(const void *a, const void *b, void *design)
{
    return compare_names(player_of(design, *(GPtrArray *const *)a),
                         player_of(design, *(GPtrArray *const *)b));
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
    if (rule->count > 0 && rule->columns[0] == COLUMN_PLAYER) {
        g_ptr_array_sort_with_data(split.lists, compare_players, (Design *)rule->design);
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
        if (*player_of(design, list)) {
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
