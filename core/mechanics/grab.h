/* Taking items with a hand. */
#pragma once

#include "core/model/run.h"

/* Puts the scene's `heldBy` item into its hand. Without that hand, the run goes without it. */
void vr_start_holding(VrRun *run, int spec);

/* At a sample: a hand that holds something keeps its own presses, and works the latch. */
void vr_keep_holding(VrRun *run, VrDevice hand);

/* At a sample: an empty hand highlights what is in reach, and takes it or a refill on a press. */
void vr_grab(VrRun *run, VrDevice hand);
