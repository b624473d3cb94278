/* What frames show of telekinesis and puzzle rooms. */
#pragma once

#include "core/model/run.h"

static inline void vr_show_hidden(const VrItem *item, VrRow *row)
{
    if (item->piece.hidden) {
        vr_row_set(row, VR_FIELD_HIDDEN, 1);
    }
}

static inline void vr_show_fade(const VrRun *run, VrRow *head_row)
{
    if (run->state->telekinesis.fade > 0) {
        vr_row_set(head_row, VR_FIELD_FADE, run->state->telekinesis.fade);
    }
}

/* Reticles and lids. */
void vr_add_room_rows(VrRun *run);
