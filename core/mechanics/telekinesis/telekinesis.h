/* Taking items from afar. Call these only under `telekinesis.enabled`. */
#pragma once

#include "core/model/run.h"

/* At a sample: an empty hand takes the item under its reticle, or lets go of one. */
void vr_work_telekinesis(VrRun *run, VrDevice hand);

/* At the tick's end, before physics: the reticle moves, and a taken item goes after the ray. */
void vr_drive_telekinesis(VrRun *run, VrDevice hand);
