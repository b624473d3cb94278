#include "sim/study/results/compare.h"

static PlayerScore *score_of_player(GArray *scores, GHashTable *places, const char *name)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, name));
    if (place == 0) {
        place = g_array_append_vals(scores, &(PlayerScore){.name = name}, 1)->len;
        g_hash_table_insert(places, (char *)name, GUINT_TO_POINTER(place));
    }
    return &g_array_index(scores, PlayerScore, place - 1);
}

static void add_run(PlayerScore *player, const Score *score)
{
    player->hits = rate_sum(player->hits, (Rate){score->scored_hits, score->scored});
    moments_merge(&player->miss_distance, &score->figures[FIGURE_MISS_DISTANCE]);
}

static Score score_of_run(const StudyRun *run, int weapon)
{
    Tally tally = study_run_tally(run);
    return weapon == ANY_WEAPON ? tally.statistics.total : tally.statistics.weapons[weapon];
}

/* `places` gets each name's index, plus one. */
static GArray *list_scores(const Design *design, const GPtrArray *runs, int weapon,
                           GHashTable *places)
{
    GArray *scores = g_array_new(FALSE, FALSE, sizeof(PlayerScore));
    for (guint index = 0; index < runs->len; index++) {
        const StudyRun *run = runs->pdata[index];
        const char *name = design_cell(design, run->trial, COLUMN_PLAYER);
        Score score = score_of_run(run, weapon);
        if (score.scored > 0) {
            add_run(score_of_player(scores, places, name ? name : ""), &score);
        }
    }
    return scores;
}

GArray *player_scores(const Design *design, const GPtrArray *runs, int weapon)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    return list_scores(design, runs, weapon, places);
}

static Comparison compare_players(const Design *design, const GPtrArray *runs,
                                  const GPtrArray *baseline, const Comparison *of_attempts)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) old_scores = list_scores(design, baseline, ANY_WEAPON, places);
    g_autoptr(GArray) scores = player_scores(design, runs, ANY_WEAPON);
    Moments rates = {0};
    Moments misses = {0};
    Rate hits = {0};
    Rate old_hits = {0};
    for (guint index = 0; index < scores->len; index++) {
        const PlayerScore *now = &g_array_index(scores, PlayerScore, index);
        const PlayerScore *old = score_of_player(old_scores, places, now->name);
        if (old->hits.trials > 0) {
            moments_add(&rates, now->hits.successes / now->hits.trials -
                                    old->hits.successes / old->hits.trials);
            moments_add(&misses,
                        moments_mean(&now->miss_distance) - moments_mean(&old->miss_distance));
            hits = rate_sum(hits, now->hits);
            old_hits = rate_sum(old_hits, old->hits);
        }
    }
    Estimate by_attempt = of_attempts->paired_attempts > 0
                              ? of_attempts->hit_rate
                              : estimate_unpaired_rates(hits, old_hits);
    Estimate change = estimate_no_surer_than(estimate_mean(&rates), by_attempt);
    return (Comparison){.paired_players = rates.count,
                        .hit_rate = estimate_within(change, -1, 1),
                        .miss_distance = estimate_mean(&misses)};
}

typedef struct {
    double count, gained, lost;
    Moments misses;
} Pairs;

static void add_pair(Pairs *pairs, const Mark *now, const Mark *old)
{
    pairs->count++;
    pairs->gained += now->hit > old->hit;
    pairs->lost += now->hit < old->hit;
    moments_add(&pairs->misses, now->miss_distance - old->miss_distance);
}

/* In order if both runs have as many; otherwise only attempts made at the same time are a pair. */
static void pair_marks(Pairs *pairs, const StudyRun *run, const StudyRun *baseline)
{
    size_t now = 0;
    size_t old = 0;
    while (now < run->mark_count && old < baseline->mark_count) {
        double lead = run->mark_count == baseline->mark_count
                          ? 0
                          : run->marks[now].time - baseline->marks[old].time;
        if (lead == 0) {
            add_pair(pairs, &run->marks[now], &baseline->marks[old]);
        }
        now += !(lead > 0);
        old += !(lead < 0);
    }
}

static Comparison compare_attempts(const GPtrArray *runs, const GPtrArray *baseline)
{
    Pairs pairs = {0};
    guint now = 0;
    guint old = 0;
    while (now < runs->len && old < baseline->len) {
        const StudyRun *run = runs->pdata[now];
        const StudyRun *old_run = baseline->pdata[old];
        if (run->trial == old_run->trial) {
            pair_marks(&pairs, run, old_run);
        }
        now += run->trial <= old_run->trial;
        old += old_run->trial <= run->trial;
    }
    return (Comparison){.paired_attempts = pairs.count,
                        .hit_rate = estimate_paired_rates(pairs.gained, pairs.lost, pairs.count),
                        .miss_distance = estimate_mean(&pairs.misses)};
}

Comparison compare_runs(const Design *design, const GPtrArray *runs, const GPtrArray *baseline)
{
    Comparison of_attempts = compare_attempts(runs, baseline);
    Comparison of_players = compare_players(design, runs, baseline, &of_attempts);
    return of_players.paired_players > 1 ? of_players : of_attempts;
}
