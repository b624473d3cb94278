#include "sim/study/figures/statistics.h"

#include "sim/base/json_fields.h"
#include "sim/formats/names.h"

static const struct {
    const char *mean_key;
    const char *deviation_key; /* may be NULL */
} figure_keys[FIGURE_COUNT] = {
    [FIGURE_MISS_DISTANCE] = {"missDistance", NULL},
    [FIGURE_RADIAL_ERROR] = {"radialError", NULL},
    [FIGURE_ANGULAR_ERROR] = {"angularError", NULL},
    [FIGURE_ERROR_RIGHT] = {"biasRight", "spreadRight"},
    [FIGURE_ERROR_UP] = {"biasUp", "spreadUp"},
    [FIGURE_ERROR_LONG] = {"biasLong", "spreadLong"},
    [FIGURE_HAND_SPEED] = {"handSpeed", NULL},
    [FIGURE_RELEASE_SPEED] = {"releaseSpeed", "releaseSpeedSpread"},
    [FIGURE_FLIGHT_TIME] = {"flightTime", NULL},
    [FIGURE_RANGE] = {"range", NULL},
};

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : NAN;
}

static void add_accuracy(Score *score, const VrAttempt *attempt)
{
    score->scored++;
    score->scored_hits += attempt->hit;
    moments_add(&score->figures[FIGURE_MISS_DISTANCE], attempt->miss_distance);
    moments_add(&score->figures[FIGURE_RADIAL_ERROR], attempt->radial_error);
    moments_add(&score->figures[FIGURE_ANGULAR_ERROR], attempt->angular_error);
    moments_add(&score->figures[FIGURE_ERROR_RIGHT], attempt->error_right);
    moments_add(&score->figures[FIGURE_ERROR_UP], attempt->error_up);
    moments_add(&score->figures[FIGURE_ERROR_LONG], attempt->error_long);
}

static void score_add_attempt(Score *score, const VrAttempt *attempt)
{
    score->attempts++;
    score->hits += attempt->hit;
    score->assisted += attempt->assisted;
    score->tracking_lost += attempt->tracking_lost;
    score->damage += attempt->damage;
    moments_add(&score->figures[FIGURE_HAND_SPEED], attempt->hand_speed);
    moments_add(&score->figures[FIGURE_RELEASE_SPEED], vec3_length(attempt->release_velocity));
    moments_add(&score->figures[FIGURE_FLIGHT_TIME], attempt->flight_time);
    moments_add(&score->figures[FIGURE_RANGE], attempt->range);
    if (attempt->scored) {
        add_accuracy(score, attempt);
    }
}

double score_hit_rate(const Score *score)
{
    return ratio(score->scored_hits, score->scored);
}

static bool score_is_used(const Score *score)
{
    return score->attempts > 0 || score->kills > 0 || score->arms[VR_LEFT].effort > 0 ||
           score->arms[VR_RIGHT].effort > 0 || score->arms[VR_LEFT].path_length > 0 ||
           score->arms[VR_RIGHT].path_length > 0;
}

static void add_arms(Score *score, const VrArmUse arms[VR_HAND_COUNT])
{
    for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
        score->arms[hand].path_length += arms[hand].path_length;
        score->arms[hand].time_raised += arms[hand].time_raised;
        score->arms[hand].effort += arms[hand].effort;
    }
}

Statistics statistics_of(const RunResult *result)
{
    Statistics statistics = {.duration = result->duration};
    for (size_t index = 0; index < result->attempts.count; index++) {
        const VrAttempt *attempt = &result->attempts.at[index];
        score_add_attempt(&statistics.total, attempt);
        score_add_attempt(&statistics.weapons[attempt->weapon], attempt);
    }
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        statistics.weapons[weapon].kills = (double)result->kills[weapon];
        add_arms(&statistics.weapons[weapon], result->totals.arms[weapon]);
        add_arms(&statistics.total, result->totals.arms[weapon]);
    }
    add_arms(&statistics.total, result->totals.arms[VR_BARE_HAND]);
    statistics.total.kills = (double)result->event_counts[VR_EVENT_KILL];
    for (int measure = 0; measure < VR_MEASURE_COUNT; measure++) {
        statistics.measures[measure] = result->totals.measures[measure];
    }
    return statistics;
}

static void merge_scores(Score *score, const Score *other)
{
    score->attempts += other->attempts;
    score->hits += other->hits;
    score->scored += other->scored;
    score->scored_hits += other->scored_hits;
    score->assisted += other->assisted;
    score->tracking_lost += other->tracking_lost;
    score->kills += other->kills;
    score->damage += other->damage;
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        moments_merge(&score->figures[figure], &other->figures[figure]);
    }
    add_arms(score, other->arms);
}

void statistics_merge(Statistics *statistics, const Statistics *other)
{
    statistics->duration += other->duration;
    merge_scores(&statistics->total, &other->total);
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        merge_scores(&statistics->weapons[weapon], &other->weapons[weapon]);
    }
    for (int measure = 0; measure < VR_MEASURE_COUNT; measure++) {
        vr_tally_merge(&statistics->measures[measure], &other->measures[measure]);
    }
}

double statistics_measure(const Statistics *statistics, VrMeasure measure)
{
    return vr_tally_summary(&statistics->measures[measure], vr_measure_table[measure].summary);
}

static void add_counts_json(cJSON *object, const Score *score)
{
    Interval interval = wilson_interval(score->scored_hits, score->scored);
    json_add_figure(object, "attempts", score->attempts);
    json_add_figure(object, "hits", score->hits);
    json_add_figure(object, "hitRate", score_hit_rate(score));
    json_add_figure(object, "hitRateLow", interval.low);
    json_add_figure(object, "hitRateHigh", interval.high);
    json_add_figure(object, "unscored", score->attempts - score->scored);
    json_add_figure(object, "kills", score->kills);
    json_add_figure(object, "assisted", score->assisted);
    json_add_figure(object, "trackingLost", score->tracking_lost);
}

static void add_figures_json(cJSON *object, const Score *score)
{
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        const Moments *moments = &score->figures[figure];
        json_add_figure(object, figure_keys[figure].mean_key, moments_mean(moments));
        if (figure_keys[figure].deviation_key) {
            json_add_figure(object, figure_keys[figure].deviation_key, moments_deviation(moments));
        }
    }
}

static void add_arms_json(cJSON *object, const Score *score)
{
    for (int hand = 0; hand < VR_HAND_COUNT; hand++) {
        const VrArmUse *arm = &score->arms[hand];
        bool left = hand == VR_LEFT;
        json_add_figure(object, left ? "leftPathLength" : "rightPathLength", arm->path_length);
        json_add_figure(object, left ? "leftTimeRaised" : "rightTimeRaised", arm->time_raised);
        json_add_figure(object, left ? "leftEffort" : "rightEffort", arm->effort);
    }
}

static void add_score_json(cJSON *object, const Score *score, double damage_per_second)
{
    add_counts_json(object, score);
    add_figures_json(object, score);
    json_add_figure(object, "damagePerSecond", damage_per_second);
    add_arms_json(object, score);
}

static void add_weapons_json(cJSON *weapons, const Statistics *statistics)
{
    for (int weapon = 0; weapon < VR_KIND_COUNT; weapon++) {
        const Score *score = &statistics->weapons[weapon];
        if (score_is_used(score)) {
            add_score_json(cJSON_AddObjectToObject(weapons, vr_kind_names[weapon]), score,
                           score->attempts > 0 ? ratio(score->damage, statistics->duration) : NAN);
        }
    }
}

void statistics_add_json(cJSON *object, const Statistics *statistics)
{
    double damage = statistics_measure(statistics, VR_MEASURE_DAMAGE);
    add_score_json(object, &statistics->total, ratio(damage, statistics->duration));
    for (int measure = 0; measure < VR_MEASURE_COUNT; measure++) {
        json_add_figure(object, vr_measure_table[measure].key,
                        statistics_measure(statistics, measure));
    }
    add_weapons_json(cJSON_AddObjectToObject(object, "byWeapon"), statistics);
}

cJSON *event_counts_json(const RunResult *result)
{
    cJSON *counts = cJSON_CreateObject();
    for (int type = 0; type < VR_EVENT_TYPE_COUNT; type++) {
        if (result->event_counts[type] > 0) {
            json_add_figure(counts, vr_event_table[type].type, (double)result->event_counts[type]);
        }
    }
    return counts;
}

void run_result_add_json(cJSON *object, const RunResult *result)
{
    json_add_figure(object, "ticks", (double)result->ticks);
    json_add_figure(object, "duration", result->duration);
    cJSON_AddStringToObject(object, "hash", hash_text(result->hash).digits);
    Statistics statistics = statistics_of(result);
    statistics_add_json(object, &statistics);
    cJSON_AddItemToObject(object, "events", event_counts_json(result));
}
