#include "core/physics/workspace.h"

#include "core/model/lids.h"
#include "core/physics/items.h"
#include "core/physics/targets.h"

#include <stdlib.h>

static VrWorkspace *empty_workspace(const VrScene *scene, int item_capacity)
{
    VrWorkspace *workspace = vr_allocate(1, sizeof *workspace);
    int colliders = scene->solid_count + scene->target_count + item_capacity;
    *workspace = (VrWorkspace){
        .grid = vr_grid_new(colliders),
        .nearby_targets = vr_allocate((size_t)colliders, sizeof(int)),
        .unused = vr_slots_new(item_capacity),
        .used = vr_slots_new(item_capacity),
        .moving = vr_slots_new(item_capacity),
        .expiring = vr_slots_new(item_capacity),
        .spent = vr_slots_new(item_capacity),
        .changed = vr_slots_new(item_capacity),
        .outrun = vr_slots_new(item_capacity),
        .changed_targets = vr_slots_new(scene->target_count),
        .near_sleepers = vr_slots_new(scene->target_count),
        .covered_until = vr_allocate((size_t)scene->target_count, sizeof(double)),
        .body_of_slot = vr_allocate((size_t)item_capacity, sizeof(int)),
        .collision = vr_collision_scratch_new(),
        .solver = vr_solver_scratch_new(),
    };
    return workspace;
}

void vr_build_workspace(VrRun *run)
{
    vr_free_workspace(run);
    run->workspace = empty_workspace(run->scene, run->state->item_capacity);
    for (int index = 0; index < run->scene->solid_count; index++) {
        Pose pose = vr_solid_pose(run, index);
        VrBounds bounds = vr_shape_bounds(&run->scene->solids[index].shape, &pose);
        vr_grid_place(run->workspace->grid, index, &bounds);
    }
    vr_index_items(run);
    vr_index_targets(run);
}

void vr_free_workspace(VrRun *run)
{
    VrWorkspace *workspace = run->workspace;
    if (!workspace) {
        return;
    }
    vr_grid_free(workspace->grid);
    vr_collision_scratch_free(workspace->collision);
    vr_solver_scratch_free(workspace->solver);
    void *const blocks[] = {
        workspace->unused.words,   workspace->used.words,          workspace->moving.words,
        workspace->expiring.words, workspace->spent.words,         workspace->changed.words,
        workspace->living.at,      workspace->near_sleepers.words, workspace->changed_targets.words,
        workspace->covered_until,  workspace->body_of_slot,        workspace->bodies.at,
        workspace->contacts.at,    workspace->strikes.at,          workspace->footings.at,
        workspace->nearby_targets, workspace->outrun.words,        workspace,
    };
    for (size_t i = 0; i < VR_COUNT_OF(blocks); i++) {
        free(blocks[i]);
    }
    run->workspace = NULL;
}
