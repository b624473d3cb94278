/* A projectile that sticks in something goes wherever that goes, for as long as it lasts.
 *
 * A walking target may collect hundreds, so these are not moved tick by tick: they leave the broad
 * phase, and their poses are worked out on demand. */
#pragma once

#include "core/physics/workspace.h"

/* Ends its flight in what it has struck. */
void vr_lodge(VrRun *run, VrItem *projectile, const VrStrike *strike);

/* Where it is now, if vr_is_in_walker. */
Pose vr_lodged_pose(const VrRun *run, const VrItem *projectile);

/* At the tick's end, once all else has moved and targets have retired. */
void vr_carry_lodged(VrRun *run);
