/* The wait between one bomb and the next. Both hands share it. */
#pragma once

#include "core/model/run.h"

/* When a hand lets go of an item of this kind. */
void vr_start_cooldown(VrRun *run, VrKind kind);

/* If an item of this kind cannot be taken yet, emits `refuse` and returns true. */
bool vr_refuse_if_cooling(VrRun *run, VrDevice hand, VrKind kind, VrThing name);
