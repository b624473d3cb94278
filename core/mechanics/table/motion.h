/* Panning, turning and zooming. The world never moves: the rig does the opposite. */
#pragma once

#include "core/model/run.h"

/* Each hand's anchor becomes the point under it. */
void vr_take_anchors(VrRun *run);

/* Brings the anchored hands back over their anchors, `seconds` after the last time. */
void vr_follow_anchors(VrRun *run, double seconds);

bool vr_is_worth_coasting(const VrRun *run);
void vr_coast_table(VrRun *run, double seconds);

/* Raises the table by as much as the lifting hands have risen. */
void vr_lift_table(VrRun *run);
