/* Sweeps moving items over the tick, so that nothing tunnels. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/physics/workspace.h"

/* The motion of the part that an item strikes with: a thrown spear's tip, or else all of it. */
VrSweep vr_striking_sweep(const VrRun *run, const VrItem *item);

/* The first thing that the item meets in this tick. For what it already touches, see paring.h. */
bool vr_find_strike(const VrRun *run, const VrItem *item, VrStrike *strike);

/* Adds the first strike of every item that could tunnel to the workspace's. */
void vr_sweep_items(VrRun *run);

/* Ends an item's step at a fraction of the tick; its swept strike, if it has one, is void. */
void vr_stop_item(VrRun *run, VrItem *item, double fraction);

/* Before the sweeps: from a fraction of the tick on, the item goes straight at a new velocity. */
void vr_turn_item(VrRun *run, VrItem *item, double fraction, Vec3 velocity);

/* Gives the workspace's strikes in order of time, then slot; start with `*cursor` at 0. A strike
 * that an earlier one has made untrue is found anew. A swept item is stopped where it strikes. */
bool vr_next_strike(VrRun *run, size_t *cursor, VrStrike *strike);
