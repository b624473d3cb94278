/* Follows each attempt from its release until it is settled. It observes, and never steers. */
#pragma once

#include "core/model/run.h"

typedef struct {
    double time;
    VrThing struck;
    int hit_target; /* VR_NONE for a miss */
    double damage;
} VrOutcome;

/* A miss that met nothing, now. */
static inline VrOutcome vr_missed(const VrRun *run)
{
    return (VrOutcome){.time = run->state->time, .hit_target = VR_NONE};
}

/* For an item that has just been set flying. */
VrAttempt *vr_open_attempt(VrRun *run, VrItem *item);

/* Call before a mechanic first bends the flight, while the item is still on its own arc. */
void vr_mark_assisted(VrRun *run, VrItem *item);

/* Ends the item's attempt, where the item now is. Does nothing if it has none. */
void vr_settle_attempt(VrRun *run, VrItem *item, VrOutcome outcome);

/* Notes how near each open attempt came in this tick, and settles those that flew too long. */
void vr_follow_attempts(VrRun *run);

void vr_settle_all_attempts(VrRun *run);
