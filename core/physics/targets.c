#include "core/physics/targets.h"

#include "core/model/limits.h"
#include "core/physics/colliders.h"
#include "core/physics/items.h"

/* A walking target's bounds in the grid cover this much of its way, so that most ticks can ignore
 * it altogether. */
#define COVERED_SECONDS 0.5

/* Searching one cell of the grid takes as long as looking at this many targets. */
#define COST_OF_CELL 8

static VrTargetState *state_of(const VrRun *run, int target)
{
    return &vr_target_states(run->state)[target];
}

bool vr_target_is_alive(const VrRun *run, int target, double time)
{
    const VrTarget *spec = &run->scene->targets[target];
    return state_of(run, target)->alive && time >= spec->spawn - VR_TIME_SLACK &&
           time <= spec->despawn + VR_TIME_SLACK;
}

Pose vr_target_pose_at(const VrRun *run, int target, double time)
{
    const VrTarget *spec = &run->scene->targets[target];
    const VrLeg *leg = &state_of(run, target)->leg;
    if (time >= leg->start_time && time < leg->end_time) {
        return (Pose){vr_leg_position(leg, time), spec->pose.rotation};
    }
    return vr_target_pose(spec, time);
}

/* A loop that does not end where it begins jumps back, and sweeps nothing on the way. */
static bool jumps_between(const VrTarget *spec, double from, double to)
{
    if (!spec->loop || spec->path_count < 2) {
        return false;
    }
    const VrWaypoint *first = &spec->path[0];
    const VrWaypoint *last = &spec->path[spec->path_count - 1];
    double period = last->time - first->time;
    return to >= last->time && vec3_distance(first->position, last->position) > 0 &&
           floor((from - first->time) / period) != floor((to - first->time) / period);
}

VrSweep vr_target_sweep(const VrRun *run, int target, double from, double to)
{
    const VrTarget *spec = &run->scene->targets[target];
    VrSweep sweep = {.shape = spec->shape,
                     .from = vr_target_pose_at(run, target, from),
                     .to = vr_target_pose_at(run, target, to)};
    if (jumps_between(spec, from, to)) {
        VrLeg leg = vr_target_leg(spec, to);
        sweep.from.position = vec3_add_scaled(sweep.to.position, leg.velocity, from - to);
    }
    return sweep;
}

VrFound vr_targets_near(const VrRun *run, VrBounds bounds)
{
    VrWorkspace *workspace = run->workspace;
    if (COST_OF_CELL * vr_grid_cells_under(&bounds) >= (double)workspace->living.count) {
        return (VrFound){workspace->living.at, workspace->living.count};
    }
    VrFound nearby = vr_grid_search_into(workspace->grid, &bounds, workspace->nearby_targets);
    size_t count = 0;
    for (size_t i = 0; i < nearby.count; i++) {
        int target = vr_collider_target(run, nearby.at[i]);
        if (target != VR_NONE) {
            workspace->nearby_targets[count++] = target;
        }
    }
    return (VrFound){workspace->nearby_targets, count};
}

static bool holds_a_sleeper(const VrRun *run, VrBounds bounds)
{
    VrFound nearby = vr_nearby(run, bounds);
    for (size_t i = 0; i < nearby.count; i++) {
        const VrItem *item = vr_collider_item(run, nearby.at[i]);
        if (item && item->motion == VR_ASLEEP) {
            return true;
        }
    }
    return false;
}

static void cover_way_ahead(VrRun *run, int target)
{
    const VrLeg *leg = &state_of(run, target)->leg;
    double now = vr_tick_end(run);
    double until = leg->end_time;
    VrSweep sweep = vr_target_sweep(run, target, vr_tick_start(run), now);
    VrBounds bounds = vr_sweep_bounds(&sweep);
    bool moved = vec3_distance(sweep.from.position, sweep.to.position) > 0;
    if (moved || vec3_length_squared(leg->velocity) > 0) {
        until = vr_min(until, (floor(now / COVERED_SECONDS) + 1) * COVERED_SECONDS);
        sweep.from = sweep.to;
        sweep.to.position = vr_leg_position(leg, until);
        bounds = vr_bounds_join(bounds, vr_sweep_bounds(&sweep));
    }
    bounds = vr_bounds_widen(bounds, VR_MAX_CONTACT_MARGIN);
    run->workspace->covered_until[target] = until;
    vr_grid_place(run->workspace->grid, vr_target_collider(run, target), &bounds);
    vr_slots_put(&run->workspace->near_sleepers, target, holds_a_sleeper(run, bounds));
}

static void begin_leg(VrRun *run, int target)
{
    state_of(run, target)->leg = vr_target_leg(&run->scene->targets[target], vr_tick_end(run));
    vr_slots_put(&run->workspace->changed_targets, target, true);
}

/* The next check puts it into the grid. */
static void add_to_living(VrRun *run, int target)
{
    *VR_APPEND(run->workspace->living) = target;
    run->workspace->next_target_check = 0;
}

void vr_index_targets(VrRun *run)
{
    for (int target = 0; target < run->state->next_target; target++) {
        if (state_of(run, target)->alive) {
            add_to_living(run, target);
        }
    }
}

static void spawn_targets(VrRun *run)
{
    const VrScene *scene = run->scene;
    double latest = vr_tick_end(run) + VR_TIME_SLACK;
    while (run->state->next_target < scene->target_count &&
           scene->targets[run->state->next_target].spawn <= latest) {
        int target = run->state->next_target++;
        *state_of(run, target) =
            (VrTargetState){.alive = true, .health = scene->targets[target].health};
        begin_leg(run, target);
        add_to_living(run, target);
    }
}

static bool targets_need_checking(const VrRun *run)
{
    return vr_tick_end(run) + VR_TIME_SLACK >= run->workspace->next_target_check;
}

void vr_advance_targets(VrRun *run)
{
    VrWorkspace *workspace = run->workspace;
    spawn_targets(run);
    if (!targets_need_checking(run)) {
        return;
    }
    double now = vr_tick_end(run);
    for (size_t i = 0; i < workspace->living.count; i++) {
        int target = workspace->living.at[i];
        if (now >= state_of(run, target)->leg.end_time) {
            begin_leg(run, target);
        }
        if (now >= workspace->covered_until[target]) {
            cover_way_ahead(run, target);
        }
    }
}

static void remove_target(VrRun *run, int target)
{
    state_of(run, target)->alive = false;
    vr_grid_remove(run->workspace->grid, vr_target_collider(run, target));
    vr_slots_put(&run->workspace->near_sleepers, target, false);
    vr_slots_put(&run->workspace->changed_targets, target, false);
    *VR_APPEND(run->removed) = vr_target_name(target);
    Pose pose = vr_target_pose_at(run, target, vr_tick_start(run));
    vr_wake_around(run, &run->scene->targets[target].shape, &pose);
    run->workspace->next_target_check = 0;
}

void vr_retire_targets(VrRun *run)
{
    if (!targets_need_checking(run)) {
        return;
    }
    VrWorkspace *workspace = run->workspace;
    double next_check = INFINITY;
    size_t kept = 0;
    for (size_t i = 0; i < workspace->living.count; i++) {
        int target = workspace->living.at[i];
        double despawn = run->scene->targets[target].despawn;
        if (state_of(run, target)->alive && despawn <= vr_tick_end(run) + VR_TIME_SLACK) {
            remove_target(run, target);
        }
        if (state_of(run, target)->alive) {
            workspace->living.at[kept++] = target;
            next_check = vr_min(next_check, vr_min(despawn, workspace->covered_until[target]));
        }
    }
    workspace->living.count = kept;
    workspace->next_target_check = next_check;
}

void vr_hurt_target(VrRun *run, int target, double damage, double time)
{
    VrTargetState *state = state_of(run, target);
    vr_measure(run, VR_MEASURE_DAMAGE, damage);
    if (state->health == INFINITY) {
        return;
    }
    state->health -= damage;
    vr_slots_put(&run->workspace->changed_targets, target, true);
    /* Ten hits of 0.1 must kill a target of 1, though their sum falls just short. */
    if (state->health <= 1e-9 * run->scene->targets[target].health) {
        VrEvent *event = vr_emit(run, VR_EVENT_KILL);
        event->time = time;
        event->other = vr_target_name(target);
        remove_target(run, target);
    }
}
