/* What a hand may take, whichever mechanic takes it. */
#pragma once

#include "core/model/run.h"

/* Towers and their flags stay where they are unless the player is `out`, and a closed lid forbids
 * a grab when it lies between the head and the hand, or the hand and the item. It makes no search,
 * so it can be called while walking the results of one. */
bool vr_may_grab(const VrRun *run, VrDevice hand, const VrItem *item);
