#include "sim/study/results/pool.h"

#include "sim/base/packed.h"

#include <xxhash.h>

static uint64_t chain_hashes(const GPtrArray *runs)
{
    uint64_t chain = 0;
    for (guint index = 0; index < runs->len; index++) {
        const StudyRun *run = runs->pdata[index];
        uint64_t link = GUINT64_TO_LE(run->hash);
        chain = index == 0 ? run->hash : XXH3_64bits_withSeed(&link, sizeof link, chain);
    }
    return chain;
}

static Interval rate_interval(const GArray *players, const Score *score)
{
    if (players->len < 2) {
        return wilson_interval(score->scored_hits, score->scored);
    }
    Rate *rates = g_new(Rate, players->len);
    for (guint index = 0; index < players->len; index++) {
        rates[index] = g_array_index(players, PlayerScore, index).hits;
    }
    Interval interval = clustered_interval(rates, players->len);
    g_free(rates);
    return interval;
}

static void add_player_figures(Figures *figures, const GArray *players)
{
    Moments rates = {0};
    for (guint index = 0; index < players->len; index++) {
        Rate hits = g_array_index(players, PlayerScore, index).hits;
        moments_add(&rates, hits.successes / hits.trials);
    }
    const Score *score = &figures->tally.statistics.total;
    Estimate by_attempt = estimate_rate((Rate){score->scored_hits, score->scored});
    figures->players = players->len;
    figures->hit_rate = rate_interval(players, score);
    figures->player_mean =
        estimate_within(estimate_no_surer_than(estimate_mean(&rates), by_attempt), 0, 1);
}

static void add_weapon_intervals(Figures *figures, const Design *design, const GPtrArray *runs)
{
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        const Score *score = &figures->tally.statistics.weapons[weapon];
        if (score->scored > 0) {
            g_autoptr(GArray) players = player_scores(design, runs, weapon);
            figures->weapon_hit_rates[weapon] = rate_interval(players, score);
        }
    }
}

Pool pool_of(const Design *design, const GPtrArray *runs, const GPtrArray *baseline)
{
    Figures figures = {0};
    for (guint index = 0; index < runs->len; index++) {
        Tally tally = study_run_tally(runs->pdata[index]);
        tally_merge(&figures.tally, &tally);
    }
    g_autoptr(GArray) players = player_scores(design, runs, ANY_WEAPON);
    add_player_figures(&figures, players);
    add_weapon_intervals(&figures, design, runs);
    if (baseline) {
        figures.comparison = compare_runs(design, runs, baseline);
    }
    return (Pool){.trial = runs->len > 0 ? ((const StudyRun *)runs->pdata[0])->trial : 0,
                  .hash = chain_hashes(runs),
                  .figures = pack_doubles(&figures, sizeof figures)};
}

Pool pool_of_run(const Design *design, StudyRun *run)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, run);
    return pool_of(design, alone, NULL);
}

void pool_clear(Pool *pool)
{
    g_clear_pointer(&pool->figures, g_bytes_unref);
}

Figures pool_figures(const Pool *pool)
{
    Figures figures = {0};
    unpack_doubles(pool->figures, &figures, sizeof figures);
    return figures;
}
