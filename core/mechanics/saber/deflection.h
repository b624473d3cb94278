/* Bolts bounce off blades and their trails. */
#pragma once

#include "core/model/run.h"

/* After physics and before the sweeps, which follow a deflected bolt through the rest of the tick.
 */
void vr_deflect_bolts(VrRun *run);
