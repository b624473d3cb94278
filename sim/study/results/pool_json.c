#include "sim/study/results/pool_json.h"

#include "sim/base/json_fields.h"
#include "sim/formats/names.h"
#include "sim/study/figures/metric.h"

/* As KEY, KEYLow and KEYHigh. */
static void add_estimate(cJSON *object, const char *key, Estimate estimate)
{
    g_autofree char *low = g_strconcat(key, "Low", NULL);
    g_autofree char *high = g_strconcat(key, "High", NULL);
    json_add_figure(object, key, estimate.value);
    json_add_figure(object, low, estimate.interval.low);
    json_add_figure(object, high, estimate.interval.high);
}

static void replace_interval(cJSON *score, Interval interval)
{
    cJSON_ReplaceItemInObject(score, "hitRateLow", cJSON_CreateNumber(interval.low));
    cJSON_ReplaceItemInObject(score, "hitRateHigh", cJSON_CreateNumber(interval.high));
}

static void replace_intervals(cJSON *object, const Figures *figures)
{
    replace_interval(object, figures->hit_rate);
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        if (figures->tally.statistics.weapons[weapon].scored > 0) {
            cJSON *weapons = cJSON_GetObjectItem(object, "byWeapon");
            replace_interval(cJSON_GetObjectItem(weapons, vr_kind_names[weapon]),
                             figures->weapon_hit_rates[weapon]);
        }
    }
}

static void add_players(cJSON *object, const Figures *figures)
{
    const Tally *tally = &figures->tally;
    json_add_text(object, "average", "pooled");
    json_add_text(object, "intervalUnit", figures->players > 1 ? "player" : "attempt");
    cJSON_AddBoolToObject(object, "playersAdapt", tally->adapting_runs > 0);
    if (figures->players > 1) {
        replace_intervals(object, figures);
        json_add_figure(object, "playerCount", figures->players);
        add_estimate(object, "playerMeanHitRate", figures->player_mean);
    }
}

static void add_comparison(cJSON *object, const Comparison *comparison)
{
    bool by_player = comparison->paired_players > 0;
    if (by_player || comparison->paired_attempts > 0) {
        json_add_text(object, "pairedBy", by_player ? "player" : "attempt");
        json_add_figure(object, "pairs", comparison->paired_players + comparison->paired_attempts);
        add_estimate(object, "hitRateDifference", comparison->hit_rate);
        add_estimate(object, "missDistanceDifference", comparison->miss_distance);
    }
}

static void add_agreement(cJSON *object, const Tally *tally)
{
    Agreement agreement = tally_agreement(tally);
    if (agreement.runs > 0) {
        json_add_figure(object, "observed", agreement.runs);
        json_add_figure(object, "agreement", agreement.agreed / agreement.runs);
        json_add_figure(object, "kappa", agreement.kappa);
        json_add_figure(object, "bothHit", tally->verdicts[true][true]);
        json_add_figure(object, "bothMissed", tally->verdicts[false][false]);
        json_add_figure(object, "onlyObservedHit", tally->verdicts[true][false]);
        json_add_figure(object, "onlySimulatedHit", tally->verdicts[false][true]);
    }
}

static void add_shifted(cJSON *object, const ShiftedScore *score, const char *suffix)
{
    static const char *const names[] = {"hits", "hitRate", "missDistance", "radialError"};
    const double values[] = {score->hits, score->hits / score->scored,
                             moments_mean(&score->miss_distance),
                             moments_mean(&score->radial_error)};
    for (size_t index = 0; index < VR_COUNT_OF(names); index++) {
        g_autofree char *key = g_strconcat(names[index], suffix, NULL);
        json_add_figure(object, key, values[index]);
    }
}

static void add_events(cJSON *events, const Tally *tally)
{
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        if (tally->events[type] > 0) {
            json_add_figure(events, vr_event_table[type].type, tally->events[type]);
        }
    }
}

static void add_figures(cJSON *object, const Figures *figures, uint64_t hash)
{
    const Tally *tally = &figures->tally;
    statistics_add_json(object, &tally->statistics);
    add_players(object, figures);
    add_comparison(object, &figures->comparison);
    add_agreement(object, tally);
    cJSON_AddBoolToObject(object, "releasesInferred", tally->inferred_runs > 0);
    if (tally->inferred_runs > 0) {
        add_shifted(object, &tally->earlier, "Earlier");
        add_shifted(object, &tally->later, "Later");
    }
    json_add_figure(object, "tracks", tally->runs);
    json_add_figure(object, "ticks", tally->ticks);
    json_add_figure(object, "duration", tally->statistics.duration);
    json_add_text(object, "hash", hash_text(hash).digits);
    add_events(cJSON_AddObjectToObject(object, "events"), tally);
}

void pool_add_json(cJSON *object, const Pool *pool)
{
    Figures figures = pool_figures(pool);
    add_figures(object, &figures, pool->hash);
}

cJSON *pool_names_json(void)
{
    const Figures everything = {.tally = {.inferred_runs = 1, .verdicts = {{1}}},
                                .players = 2,
                                .comparison.paired_players = 2};
    cJSON *names = cJSON_CreateObject();
    add_figures(names, &everything, 0);
    return names;
}

double pool_metric(const Pool *pool, const char *metric)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    pool_add_json(json, pool);
    double value = NAN;
    metric_find(json, metric, &value, NULL);
    return value;
}

bool pool_check_metric(const char *metric, GError **error)
{
    g_autoptr(cJSON) names = pool_names_json();
    double value = NAN;
    return metric_find(names, metric, &value, error);
}
