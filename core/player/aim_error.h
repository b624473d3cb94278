/* Where an attempt was going, whatever stopped it. */
#pragma once

#include "core/model/run.h"

/* The living target that the item's arc from its release passes nearest, if nothing stops it. */
int vr_target_nearest_free_flight(const VrRun *run, const VrItem *item);

/* An assisted flight is no arc, so it is followed for as long as it is short of the plane. */
void vr_follow_assisted_flight(const VrRun *run, VrItem *item);

/* Fills in the attempt's errors from its intended target. */
void vr_measure_aim_error(const VrRun *run, VrItem *item);
