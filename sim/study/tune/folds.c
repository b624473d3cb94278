#include "sim/study/tune/folds.h"

/* A goal for one player cannot be fitted without that player. */
static bool spans_folds(const Folds *folds, const Goal *goal, const GPtrArray *runs)
{
    size_t first = SIZE_MAX;
    for (guint index = 0; index < runs->len; index++) {
        size_t trial = trial_of_run(runs, index);
        if (goal->by_trial[trial] && first == SIZE_MAX) {
            first = folds->of_trial[trial];
        } else if (goal->by_trial[trial] && folds->of_trial[trial] != first) {
            return true;
        }
    }
    return false;
}

Folds folds_deal(const Design *design, const Goals *goals, const GPtrArray *runs)
{
    Folds folds = {.of_trial = g_new0(size_t, design->trials->len)};
    g_autoptr(GHashTable) dealt = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint index = 0; index < runs->len; index++) {
        size_t trial = trial_of_run(runs, index);
        const char *player = design_cell(design, trial, COLUMN_PLAYER);
        const char *name = player ? player : design_cell(design, trial, COLUMN_TRACK);
        const size_t *fold = g_hash_table_lookup(dealt, name ? name : "");
        folds.of_trial[trial] = fold ? *fold : g_hash_table_size(dealt) % MAX_FOLDS;
        g_hash_table_insert(dealt, (char *)(name ? name : ""), &folds.of_trial[trial]);
        folds.is_by_player |= player != NULL;
    }
    folds.count = MIN(g_hash_table_size(dealt), MAX_FOLDS);
    for (size_t index = 0; index < goals->count; index++) {
        folds.count = spans_folds(&folds, &goals->at[index], runs) ? folds.count : 0;
    }
    return folds;
}

void folds_clear(Folds *folds)
{
    g_clear_pointer(&folds->of_trial, g_free);
}

void folds_judge(const Folds *folds, const Design *design, const Goals *goals,
                 const GPtrArray *runs, Point *point)
{
    for (size_t fold = 0; fold < folds->count; fold++) {
        g_autoptr(GPtrArray) others = g_ptr_array_new();
        for (guint index = 0; index < runs->len; index++) {
            if (folds->of_trial[trial_of_run(runs, index)] != fold) {
                g_ptr_array_add(others, runs->pdata[index]);
            }
        }
        Reading readings[MAX_GOALS];
        read_goals(goals, design, others, readings);
        point->fold_costs[fold] = verdict_of(goals, readings).cost;
    }
}

Values folds_choice(const Landscape *landscape, const Slice *slice, size_t fold)
{
    Values best = slice->values;
    double least = INFINITY;
    for (size_t index = 0; index < landscape->points.count; index++) {
        const Point *point = &landscape->points.at[index];
        if (point->fold_costs[fold] < least && slice_has(slice, landscape->knobs, &point->values)) {
            best = point->values;
            least = point->fold_costs[fold];
        }
    }
    return best;
}
