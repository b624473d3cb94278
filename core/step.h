/* The tick. */
#pragma once

#include "core/model/run.h"

/* Tick 0: places the scene, and applies the samples at time 0. */
void vr_first_tick(VrRun *run);
void vr_next_tick(VrRun *run);
