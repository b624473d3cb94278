/* The figures of one run or of many. They are plain doubles, and all zeroes is no run at all.
 * Merging runs in the same order gives the same bits. */
#pragma once

#include "sim/study/figures/intervals.h"
#include "sim/study/single/simulate.h"

#include <cJSON.h>

/* What is averaged over the attempts that have it. */
typedef enum {
    FIGURE_MISS_DISTANCE,
    FIGURE_RADIAL_ERROR,
    FIGURE_ANGULAR_ERROR,
    FIGURE_ERROR_RIGHT,
    FIGURE_ERROR_UP,
    FIGURE_ERROR_LONG,
    FIGURE_HAND_SPEED,
    FIGURE_RELEASE_SPEED,
    FIGURE_FLIGHT_TIME,
    FIGURE_RANGE,
    FIGURE_COUNT,
} Figure;

/* Of one weapon, or of all. */
typedef struct {
    double attempts, hits; /* the unscored ones included */
    double scored, scored_hits;
    double assisted, tracking_lost;
    double kills;
    double damage; /* that the attempts dealt */
    Moments figures[FIGURE_COUNT];
    VrArmUse arms[VR_HAND_COUNT];
} Score;

typedef struct {
    double duration;
    Score total;
    Score weapons[VR_KIND_COUNT];
    VrTally measures[VR_MEASURE_COUNT];
} Statistics;

/* NAN without a scored attempt. */
double score_hit_rate(const Score *score);

Statistics statistics_of(const RunResult *result);
void statistics_merge(Statistics *statistics, const Statistics *other);

double statistics_measure(const Statistics *statistics, VrMeasure measure);

/* Adds every figure under its name, and `byWeapon`. One that does not exist is null. */
void statistics_add_json(cJSON *object, const Statistics *statistics);

/* Adds what `run --json` gives: ticks, duration, hash, the statistics and the event counts. */
void run_result_add_json(cJSON *object, const RunResult *result);

/* An object with the count of each type of event that occurred. */
cJSON *event_counts_json(const RunResult *result);
