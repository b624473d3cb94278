/* Blades against targets and the world. */
#pragma once

#include "core/model/run.h"

/* Before strikes are resolved: adds one for each pass of a blade into a target, and leaves burn
 * marks. */
void vr_sweep_blades(VrRun *run);
