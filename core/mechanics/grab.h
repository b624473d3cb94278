/* Taking items with a hand, and carrying them. */
#pragma once

#include "core/model/run.h"

/* Puts the scene's `heldBy` item into its hand. */
void vr_start_holding(VrRun *run, int spec);

/* At a sample: a hand that holds something keeps its own presses. */
void vr_keep_holding(VrRun *run, VrDevice hand);

/* At a sample: an empty hand highlights what is in reach, and takes it or a refill on a press. */
void vr_grab(VrRun *run, VrDevice hand);

/* At the tick's end: held items go where their hands are. */
void vr_carry(VrRun *run, VrDevice hand);
