/* Bodies at rest cost nothing. Sleep is kept here, as a snapshot cannot restore ODE's own. */
#pragma once

#include "core/physics/workspace.h"

/* Wakes the sleepers that a moving target touches in this tick. */
void vr_wake_bodies_in_targets_way(VrRun *run);

/* Counts how long each body of an island has been still; once all have, they sleep together.
 * An island `jitters` if it was solved only roughly. */
void vr_let_island_sleep(VrRun *run, int first_body, bool jitters);
