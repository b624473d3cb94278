/* What the parts of shrinking share. */
#pragma once

#include "core/model/run.h"

extern const char *const vr_context_names[];

static inline bool vr_is_changing(const VrShrinkState *shrink)
{
    return shrink->context == VR_SHRINKING || shrink->context == VR_GROWING;
}

/* Whether it is a tower with a locus. */
bool vr_has_flag(const VrRun *run, const VrItem *item);

/* Starts measuring a change from where the player is now. */
void vr_begin_ride(VrRun *run);

/* The size of a carrier's sack, over that of an empty one. */
double vr_sack_size(const VrRun *run, int target);
