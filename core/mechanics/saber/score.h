/* Counts cuts and bolts from what happened. */
#pragma once

#include "core/model/run.h"

/* After the tick's last event. */
void vr_score_saber(VrRun *run);
