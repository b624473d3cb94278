/* The simulation's interface. A run starts at tick 0 and is stepped until it is over:
 *
 *     VrRun *run = vr_run_new(&model);
 *     do {
 *         ... read vr_run_events(run), vr_run_settled(run), vr_run_frame(run) ...
 *     } while (vr_run_step(run));
 *     vr_run_free(run);
 *
 * Reading never changes a run. What is read holds until the next step. */
#pragma once

#include "core/model/attempt.h"
#include "core/model/events.h"
#include "core/model/frame.h"
#include "core/model/measures.h"
#include "core/model/model.h"

typedef struct VrRun VrRun;
typedef struct VrState VrState;

/* Call once, before any run or thread starts. */
void vr_initialize(void);

/* The model must outlive the run, and the run must stay on the thread that made it. */
VrRun *vr_run_new(const VrModel *model);
void vr_run_free(VrRun *run);

/* Simulates the next tick; returns false, and does nothing, if the run is over. The last tick
 * settles every attempt that is still open. */
bool vr_run_step(VrRun *run);

/* A copy of the state: plain bytes, released with free(). */
VrState *vr_run_snapshot(const VrRun *run);

/* Goes on from a snapshot, which stays the caller's. The model's parameters may differ from the
 * snapshot's, but not its scene or `physics.rate`. The snapshot's tick reports no events. */
VrRun *vr_run_resume(const VrModel *model, const VrState *snapshot);

int64_t vr_run_tick(const VrRun *run);
double vr_run_time(const VrRun *run);

/* Of every frame and event so far. */
uint64_t vr_run_hash(const VrRun *run);

const VrTotals *vr_run_totals(const VrRun *run);

/* Of the latest tick. */
const VrEvents *vr_run_events(const VrRun *run);
const VrAttempt *vr_run_settled(const VrRun *run, size_t *count);

/* A row for everything that exists now, except the fixed world. It is built when asked for. */
const VrFrame *vr_run_frame(VrRun *run);

/* The same without the items that the latest tick left as they were, and what that tick removed. */
const VrFrame *vr_run_active_frame(VrRun *run);
const VrThing *vr_run_removed(const VrRun *run, size_t *count);
