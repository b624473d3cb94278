/* How hard each arm works, by weapon. It observes, and changes nothing in the run. */
#pragma once

#include "core/model/run.h"

/* At a sample, before any grab or release: adds the step that led to it. */
void vr_tire_arm(VrRun *run, VrDevice hand);
