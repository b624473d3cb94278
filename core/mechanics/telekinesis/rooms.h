/* What puzzle rooms are built of: lids, and hidden and blind volumes. */
#pragma once

#include "core/model/run.h"

/* At a sample: an empty hand takes a lid within reach, and turns it on its hinge. */
void vr_work_lid(VrRun *run, VrDevice hand);

/* At the tick's end: notes which items are hidden, and whether the head is blinded. */
void vr_watch_volumes(VrRun *run);
