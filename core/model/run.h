/* A run as the stages of the tick see it. */
#pragma once

#include "core/model/events.h"
#include "core/model/frame.h"
#include "core/model/model.h"
#include "core/model/state.h"

typedef struct VrWorkspace VrWorkspace;

typedef struct {
    VrThing thing;
    uint32_t present;
    const char *state;
    uint64_t digest;
} VrRowLabel;

typedef struct VrRun {
    const VrParams *params;
    const VrScene *scene;
    const VrTrack *track;
    int intended_target;
    double tick_length;

    VrState *state;
    VrWorkspace *workspace;

    /* What the latest tick gave. */
    VrEvents events;
    VR_LIST(VrAttempt) settled;
    VR_LIST(VrThing) removed;

    /* Scratch. */
    VrFrame frame;
    VR_LIST(VrStroke) strokes; /* of this tick, in order of time */
    VR_LIST(unsigned char) hashed_bytes;
    VrRowLabel labels[256];
} VrRun;

static inline double vr_tick_end(const VrRun *run)
{
    return (double)run->state->tick / run->params->physics_rate;
}

static inline double vr_tick_start(const VrRun *run)
{
    return (double)(run->state->tick - 1) / run->params->physics_rate;
}

static inline double vr_time_in_tick(const VrRun *run, double fraction)
{
    return ((double)(run->state->tick - 1) + fraction) / run->params->physics_rate;
}

static inline double vr_gravity(const VrRun *run)
{
    return run->params->physics_gravity / run->state->gravity_divisor;
}

/* Adds an event that happens now. Fill in its slots before emitting another. */
static inline VrEvent *vr_emit(VrRun *run, VrEventType type)
{
    VrEvent *event = VR_APPEND(run->events.list);
    *event = (VrEvent){
        .type = type, .tick = run->state->tick, .time = run->state->time, .hand = VR_NO_HAND};
    return event;
}

static inline void vr_measure(VrRun *run, VrMeasure measure, double value)
{
    vr_tally_add(&run->state->totals.measures[measure], value);
}
