/* What follows when an item strikes something: hits, impacts, and where projectiles end. */
#pragma once

#include "core/model/run.h"

/* After physics and the sweeps. */
void vr_resolve_strikes(VrRun *run);
