/* Incoming projectiles end on a held shield, or on the player. */
#pragma once

#include "core/model/run.h"

/* After physics and any deflection, and before the sweeps. */
void vr_guard_player(VrRun *run);
