/* Letting go of a held item. */
#pragma once

#include "core/model/run.h"

/* At a sample: throws or drops the hand's item if its button has just gone up. */
void vr_throw(VrRun *run, VrDevice hand);
