/* Items that have a `breakSpeed`. */
#pragma once

#include "core/model/run.h"

/* Removes an item for which an impact at this speed is too much. A follower stands for the item
 * that it follows. The impact may have removed the item already. */
void vr_break_if_fragile(VrRun *run, VrItem *body, double speed, double time);
