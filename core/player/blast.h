/* A bomb's explosion, wherever it meets something. */
#pragma once

#include "core/player/attempts.h"

static inline bool vr_is_live_bomb(const VrItem *item)
{
    return item->live && vr_kinds[item->kind].landing == VR_EXPLODES;
}

/* Hurts what is near, settles the bomb's attempt and removes it. `contact` is what set it off. */
void vr_explode(VrRun *run, VrItem *bomb, VrOutcome contact);
