/* One attempt, made again under another model. */
#pragma once

#include "sim/base/json.h"
#include "sim/study/single/simulate.h"

/* Which attempt it is. Its number will not always do, as a change may turn another into a drop. */
typedef struct {
    int number;    /* if above 0, the rest is ignored */
    VrDevice hand; /* VR_NO_HAND for a launch */
    double time;   /* of a hand's release */
    double slack;  /* by how much that time may differ */
    VrThing item;  /* of a launch */
} Sought;

typedef struct {
    bool made; /* otherwise the release was a drop, or shot nothing */
    VrAttempt attempt;
    int locked_target; /* the first that the aim assist chose, or VR_NONE */
    double lock_time;
} Rerun;

Sought sought_like(const VrAttempt *attempt);

/* Runs from `snapshot`, or from the start if that is NULL, until the attempt is settled. Unless
 * `arc` is NULL, the points of the flight are added to that JSON list. */
Rerun rerun(const VrModel *model, const VrState *snapshot, const Sought *sought, cJSON *arc);

static inline bool rerun_has_hit(const Rerun *again)
{
    return again->made && again->attempt.hit;
}

/* Adds `made`, `hit`, the errors and the release's speed and angle. */
void rerun_add_json(cJSON *object, const VrModel *model, const Rerun *again);

/* The state at the last tick that ends before `time`, to free(); NULL if there is no such tick. */
VrState *snapshot_before(const VrModel *model, double time);
