/* The attempt that is being explained, and the parts of the answer. Each part is JSON, which
 * docs/report.md describes; one that does not apply is `{"applies": false, "reason": ...}`. */
#pragma once

#include "sim/study/explain/rerun.h"

/* How far a release is moved each way, in seconds. */
#define RELEASE_REACH 0.25

typedef struct {
    VrModel model; /* its intended target is the attempt's, so that all errors compare */
    Sought sought;
    Rerun actual;
    const VrState *snapshot; /* from more than RELEASE_REACH before the release; may be NULL */
    bool with_arcs;
} Question;

/* The values from `low` to `high`, in steps of 1 / `steps_per_unit`. */
typedef struct {
    const char *key;
    double low, high;
    double steps_per_unit;
} ScanRange;

cJSON *explain_timing(const Question *question);
cJSON *explain_assist(const Question *question);
/* Which values of a parameter hit. */
cJSON *explain_range(const Question *question, const ScanRange *range);

cJSON *part_that_applies(void);
cJSON *part_that_does_not_apply(const char *reason);

/* The question's model with one parameter changed. */
VrModel model_with(const Question *question, const char *key, double value);

/* Makes the attempt again, and adds how it went to `trial`, with its `arc` if those are wanted. */
Rerun add_trial(cJSON *trial, const Question *question, const VrModel *model,
                const VrState *snapshot, const Sought *sought);

/* Adds a new object to a list. */
cJSON *add_entry(cJSON *list);
