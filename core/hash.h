/* The run's hash: a chain over the named values of what changed in each tick, and its events. */
#pragma once

#include "core/model/run.h"

void vr_hash_tick(VrRun *run);
