/* The world as a table top, and the pieces on it. Call these only under `table.enabled`. */
#pragma once

#include "core/model/run.h"

/* At a sample and at the tick's end: the rig counter-moves, so that the table follows the hands
 * that hold it, or coasts. */
void vr_move_table(VrRun *run);

/* At a sample: a hand takes hold of the table, or lets go. */
void vr_hold_table(VrRun *run, VrDevice hand);

/* At a sample: an empty hand takes a button's palette, or a building from the other hand's. */
void vr_work_palette(VrRun *run, VrDevice hand);

/* At the tick's end: hovering, a look at the wrist and a palm turned up. */
void vr_watch_gestures(VrRun *run, VrDevice hand);

/* After held items have moved: a tool acts on what it has touched. */
void vr_use_tool(VrRun *run, VrDevice hand);

/* After physics: settlers that were let go take jobs, or mount dinos. */
void vr_place_settlers(VrRun *run);
