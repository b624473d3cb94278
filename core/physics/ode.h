/* All use of ODE. Its objects are scratch, set afresh for each question, so that they hold no
 * state that a snapshot would miss. */
#pragma once

#include "core/physics/contact.h"

typedef struct VrCollisionScratch VrCollisionScratch;
typedef struct VrSolverScratch VrSolverScratch;

void vr_ode_initialize(void);

VrCollisionScratch *vr_collision_scratch_new(void);
void vr_collision_scratch_free(VrCollisionScratch *scratch);

typedef struct {
    const VrShape *shape;
    const Pose *pose;
} VrPlaced;

/* Fills in the point, normal and depth of each place where the shapes are within `margin`, and
 * returns how many there are. Only the second shape may be a plane. */
int vr_collide(VrCollisionScratch *scratch, VrPlaced first, VrPlaced second, double margin,
               VrContact contacts[VR_MAX_PAIR_CONTACTS]);

VrSolverScratch *vr_solver_scratch_new(void);
void vr_solver_scratch_free(VrSolverScratch *scratch);

typedef enum { VR_SOLVED_EXACTLY, VR_SOLVED_ROUGHLY, VR_SOLVED_ROUGHLY_AFTER_FAILURE } VrSolution;

/* Changes the velocities of the island that begins at `first_body` to satisfy its contacts. */
VrSolution vr_solve_island(VrSolverScratch *scratch, VrBody *bodies, int first_body,
                           const VrContact *contacts);
