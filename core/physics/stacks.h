/* What makes a tall stack or a deep pile firm. */
#pragma once

#include "core/physics/workspace.h"

/* An iterative solver passes weight down only a few bodies in a tick, so the rest still sink into
 * each other. This stops them, from the bottom up: each is solved once more, as if what it rests on
 * could not give way (shock propagation; Guendelman, Bridson and Fedkiw, 2003). */
void vr_firm_up_island(VrWorkspace *workspace, int first_body);
