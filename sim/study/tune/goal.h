/* What the user wants of the runs. */
#pragma once

#include "sim/study/runs/design.h"

enum { MAX_GOALS = 16 };

typedef enum { GOAL_EQUAL, GOAL_AT_LEAST, GOAL_AT_MOST, GOAL_MAXIMIZE, GOAL_MINIMIZE } Relation;

typedef struct {
    char *text;  /* "novice:hitRate=0.6", or "maximize hitRate" */
    char *group; /* a group or a player; NULL for everyone */
    char *metric;
    Relation relation;
    double target;    /* NAN for an objective */
    bool is_rate;     /* the metric is a share, from 0 to 1 */
    bool counts_hits; /* the metric rises in steps, a hit at a time */
    bool *by_trial;   /* whether each trial counts */
} Goal;

typedef struct {
    Goal at[MAX_GOALS];
    size_t count;
} Goals;

/* From [GROUP:]METRIC=VALUE, with >= or <= in place of = if wanted. */
bool goals_add(Goals *goals, const char *text, const Design *design, GError **error);

/* From [GROUP:]METRIC. There may be only one; it decides among the values that meet the goals. */
bool goals_add_objective(Goals *goals, const char *text, bool lowest_is_best, const Design *design,
                         GError **error);
void goals_clear(Goals *goals);

/* Whether any does. */
bool goals_count_hits(const Goals *goals);

static inline bool goal_is_objective(const Goal *goal)
{
    return goal->relation == GOAL_MAXIMIZE || goal->relation == GOAL_MINIMIZE;
}
