/* Switching a saber on and off, and following its blade along the track. */
#pragma once

#include "core/model/run.h"

/* Once, before the first tick. */
void vr_start_sabers(VrRun *run);

/* At a sample: the button of a hand that holds a saber switches it. */
void vr_switch_saber(VrRun *run, VrDevice hand);

/* Before the tick's samples and after each of them: adds the blades' strokes up to the next. */
void vr_trace_blades(VrRun *run);

/* From 0 to 1. */
double vr_blade_extension(const VrRun *run, const VrItem *saber, double time);
