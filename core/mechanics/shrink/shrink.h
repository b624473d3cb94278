/* Shrinking onto a tower, and the board on which that happens. */
#pragma once

#include "core/model/run.h"

/* Before the first tick: notes what of all this the scene has. */
void vr_start_shrinking(VrRun *run);

/* At a sample: a press in a locus starts the way in, and one anywhere the way back. */
void vr_press_locus(VrRun *run, VrDevice hand);

/* At a sample and at the tick's end: puts the rig where a change has got to by now. */
void vr_change_size(VrRun *run);

/* At the tick's end, after that: notes how fast the change moves the player. */
void vr_measure_comfort(VrRun *run);

/* After physics: flags take their places on towers, the dead leave drops, and carriers take
 * coins. It needs VrShrinkState.drops_left free slots. */
void vr_tend_board(VrRun *run);

/* How many times larger the world seems than while `out`. */
static inline double vr_multiple(const VrRun *run)
{
    return 1 + (run->params->scale_factor - 1) * run->state->shrink.progress;
}
