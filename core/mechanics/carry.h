/* How a held item follows its hand, when it collides, and when it slips out. */
#pragma once

#include "core/model/run.h"

/* At the tick's end, and before physics. */
void vr_carry(VrRun *run, VrDevice hand);
