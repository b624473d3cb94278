/* Indexes and scratch that make a tick fast. All of it can be rebuilt from the model and the state
 * between ticks, and no result depends on how it came to be. */
#pragma once

#include "core/model/run.h"
#include "core/physics/grid.h"
#include "core/physics/ode.h"
#include "core/physics/slots.h"

/* Anything that can be met, by one number: the world's solids, then targets, then item slots. */
typedef int VrCollider;

/* An item meets something in this tick. */
typedef struct {
    double fraction; /* of the tick */
    int slot;
    VrId id; /* the item's, once strikes are put in order */
    VrCollider other;
    Vec3 point;
    Vec3 normal;          /* from the other toward the item */
    Vec3 velocity;        /* the item's, as they meet */
    double closing_speed; /* along the normal */
    double lift;          /* how far to move the item back out along the normal */
    bool swept;           /* the item's step has yet to be cut short; otherwise it was a contact */
    bool by_blade;        /* the item is a saber, and only its blade meets the target */
    VrDevice hand;        /* that swung the blade */
} VrStrike;

struct VrWorkspace {
    VrGrid *grid; /* of colliders */

    /* Item slots. */
    VrSlots unused, used, moving, expiring, spent;
    VrSlots changed; /* in this tick */
    VrSlots outrun;  /* near a target that moves by more than their thickness in this tick */
    int unused_count, spent_count;

    /* Targets. */
    VR_LIST(int) living; /* in rising order; one killed in this tick is still listed */
    int *nearby_targets; /* room for one search */
    VrSlots changed_targets;
    VrSlots near_sleepers;
    double *covered_until;    /* each one's bounds in the grid hold it up to this time */
    double next_target_check; /* no living target needs attention before this time */

    /* Of this tick. */
    VR_LIST(VrBody) bodies;
    int *body_of_slot; /* plus 1; 0 if the item is not among the bodies */
    VR_LIST(VrContact) contacts;
    VR_LIST(VrFooting) footings;
    VR_LIST(VrStrike) strikes;

    VrCollisionScratch *collision;
    VrSolverScratch *solver;
};

/* Replaces the run's workspace, if it has one, with a new one for its state. */
void vr_build_workspace(VrRun *run);
void vr_free_workspace(VrRun *run);
