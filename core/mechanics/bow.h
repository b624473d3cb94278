/* Nocking, drawing and shooting. */
#pragma once

#include "core/model/run.h"

/* At a sample, for the hand that may hold the string. */
void vr_work_bow(VrRun *run, VrDevice hand);
