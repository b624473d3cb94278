/* A hand's smoothed ray, and what it points at. */
#pragma once

#include "core/model/run.h"

/* The hand, or the head in its stead. */
const VrDeviceState *vr_ray_source(const VrRun *run, VrDevice hand);

/* Brings the reticle up to now. */
void vr_aim_reticle(VrRun *run, VrDevice hand);

/* The same at the tick's end, where its jitter and lag are measured. */
void vr_tick_reticle(VrRun *run, VrDevice hand);
