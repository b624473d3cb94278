/* Describes things as rows, for frames and for the hash alike. */
#pragma once

#include "core/model/run.h"

/* Fills the run's frame with everything that exists. */
void vr_list_all_things(VrRun *run);

/* The same without the items that this tick left as they were. */
void vr_list_active_things(VrRun *run);

/* Fills it with what may have changed in this tick, other than a target walking on along its leg,
 * which its earlier row already determines. */
void vr_list_changed_things(VrRun *run);
