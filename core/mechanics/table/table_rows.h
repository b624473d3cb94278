/* What frames show of the table. */
#pragma once

#include "core/model/run.h"

void vr_show_grid(const VrRun *run, VrRow *rig_row);
void vr_show_piece(const VrItem *item, VrRow *row);

/* Anchors and buttons. */
void vr_add_table_rows(VrRun *run);
