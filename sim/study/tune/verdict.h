/* How well a set of runs does by the goals. */
#pragma once

#include "sim/study/runs/study_run.h"
#include "sim/study/tune/goal.h"

static inline size_t trial_of_run(const GPtrArray *runs, size_t index)
{
    return ((const StudyRun *)runs->pdata[index])->trial;
}

/* What one goal sees of its own runs. NAN marks a figure that does not exist. */
typedef struct {
    double value;
    double attempts, miss_distance, radial_error;
} Reading;

/* Fills a reading for each goal, from runs that were played, by rising trial. */
void read_goals(const Goals *goals, const Design *design, const GPtrArray *runs, Reading *readings);

/* How far the value is from what is asked, in the metric's unit; 0 for an objective. */
double goal_shortfall(const Goal *goal, const Reading *reading);

/* A goal with = is met within 1% of its value. For a rate that is one point or, up to five
 * points, half an attempt. */
bool goal_is_met(const Goal *goal, const Reading *reading);

typedef struct {
    bool is_met;     /* every goal is */
    bool is_perfect; /* and the objective, if there is one, can get no better */
    double gap;      /* the root of the summed squares of the shortfalls, each as a share */
    double loss;     /* the objective, signed so that lower is better; 0 without one */
    double loss_scale;
    double cost;    /* all of these as one number for the search; lower is better */
    double scatter; /* the radial error, if only hits are asked for; else NAN */
} Verdict;

Verdict verdict_of(const Goals *goals, const Reading *readings);

/* For values that cannot be played. */
Verdict verdict_of_failure(void);

typedef enum { SAME_RESULT, ABOUT_AS_WELL, WORTH_A_LOOK } Closeness;

/* Whether `verdict` is better than `best`, or close enough to it. */
bool verdict_keeps_up(const Verdict *verdict, const Verdict *best, Closeness closeness);
