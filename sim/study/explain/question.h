/* The attempt that is being explained, and the parts of the answer. Each part is JSON, which
 * docs/explain.md describes; one that does not apply is `{"applies": false, "reason": ...}`. */
#pragma once

#include "core/synth/player.h"
#include "sim/study/explain/explain.h"
#include "sim/study/explain/rerun.h"

/* How far a release is moved each way, in seconds. */
#define RELEASE_REACH 0.25

typedef struct {
    ExplainPlan plan;
    VrModel model;   /* its intended target is the attempt's, so that all errors compare */
    VrPlayer player; /* its name is NULL unless the track is a synthetic player's */
    Rerun actual;
    const VrState *snapshot; /* from more than RELEASE_REACH before the release; may be NULL */
} Question;

/* Another value for one parameter. */
typedef struct {
    const char *key;
    double value;
} Change;

/* The values from `low` to `high`, in steps of 1 / `steps_per_unit`. */
typedef struct {
    const char *key;
    double low, high;
    double steps_per_unit;
    double gap; /* between the values that are tried inside a window, as a share of their size */
} ScanRange;

cJSON *explain_timing(const Question *question, VrButton button);
cJSON *explain_assist(const Question *question);
cJSON *explain_gaze_assist(const Question *question);
/* Which values of a parameter hit. */
cJSON *explain_range(const Question *question, const ScanRange *range);

cJSON *part_that_applies(void);
cJSON *part_that_does_not_apply(const char *reason);

/* Whether the track is that of a synthetic player who moves otherwise when the parameter changes.
 */
bool player_adapts_to(const Question *question, const char *key);

/* The attempt as `run --set` would make it. `snapshot` and `arc` are as for rerun. Thread-safe. */
Rerun rerun_with(const Question *question, Change change, const VrState *snapshot, cJSON *arc);

/* The same, and adds how it went to `trial`. */
void add_trial(cJSON *trial, const Question *question, Change change, const VrState *snapshot);

/* The trial's new `arc`, or NULL if arcs are not wanted. */
cJSON *add_arc_if_wanted(cJSON *trial, const Question *question);

/* Adds the part's `windows`: each unbroken run of its `trials` that hit, by their member `key`. */
cJSON *add_windows(cJSON *part, const char *key);
