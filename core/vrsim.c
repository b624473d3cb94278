#include "core/vrsim.h"

#include "core/physics/workspace.h"
#include "core/rows.h"
#include "core/step.h"

#include <stdlib.h>

enum { SPARE_SLOTS = 16 };

void vr_initialize(void)
{
    vr_ode_initialize();
}

static VrRun *run_on(const VrModel *model, VrState *state)
{
    VrRun *run = vr_allocate(1, sizeof *run);
    *run = (VrRun){.params = &model->params,
                   .scene = model->scene,
                   .track = model->track,
                   .intended_target = model->intended_target,
                   .tick_length = 1 / model->params.physics_rate,
                   .state = state};
    vr_build_workspace(run);
    return run;
}

VrRun *vr_run_new(const VrModel *model)
{
    VrState *state =
        vr_state_new(model->scene->item_count + SPARE_SLOTS, model->scene->target_count);
    state->gravity_divisor = 1;
    state->hands[VR_LEFT].refill_spec = state->hands[VR_RIGHT].refill_spec = VR_NONE;
    VrRun *run = run_on(model, state);
    vr_first_tick(run);
    return run;
}

VrRun *vr_run_resume(const VrModel *model, const VrState *snapshot)
{
    return run_on(model, vr_state_copy(snapshot, snapshot->item_capacity));
}

void vr_run_free(VrRun *run)
{
    if (!run) {
        return;
    }
    vr_free_workspace(run);
    free(run->state);
    free(run->events.list.at);
    free(run->events.things.at);
    free(run->settled.at);
    free(run->removed.at);
    free(run->frame.at);
    free(run->strokes.at);
    free(run->hashed_bytes.at);
    free(run);
}

bool vr_run_step(VrRun *run)
{
    if (run->state->over) {
        return false;
    }
    vr_next_tick(run);
    return true;
}

VrState *vr_run_snapshot(const VrRun *run)
{
    return vr_state_copy(run->state, run->state->item_capacity);
}

int64_t vr_run_tick(const VrRun *run)
{
    return run->state->tick;
}

double vr_run_time(const VrRun *run)
{
    return run->state->time;
}

uint64_t vr_run_hash(const VrRun *run)
{
    return run->state->hash;
}

const VrTotals *vr_run_totals(const VrRun *run)
{
    return &run->state->totals;
}

const VrEvents *vr_run_events(const VrRun *run)
{
    return &run->events;
}

const VrAttempt *vr_run_settled(const VrRun *run, size_t *count)
{
    *count = run->settled.count;
    return run->settled.at;
}

const VrFrame *vr_run_frame(VrRun *run)
{
    vr_list_all_things(run);
    return &run->frame;
}

const VrFrame *vr_run_active_frame(VrRun *run)
{
    vr_list_active_things(run);
    return &run->frame;
}

const VrThing *vr_run_removed(const VrRun *run, size_t *count)
{
    *count = run->removed.count;
    return run->removed.at;
}
