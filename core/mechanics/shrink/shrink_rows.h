/* What frames show of shrinking. */
#pragma once

#include "core/model/run.h"

void vr_show_context(const VrRun *run, VrRow *rig_row);
void vr_show_flag(const VrRun *run, const VrItem *item, VrRow *row);
void vr_show_sack(const VrRun *run, int target, VrRow *row);

/* They change only when the rig does. */
void vr_add_light_rows(VrRun *run);
