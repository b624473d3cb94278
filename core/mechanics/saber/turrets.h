/* Turrets fire at the player, on the schedule of model/shots.h. */
#pragma once

#include "core/model/run.h"

/* The most bolts that this tick fires. */
int vr_bolts_due(const VrRun *run);

/* At the tick's end, like launches. */
void vr_fire_turrets(VrRun *run);

/* Whether no turret has a shot left, and no bolt is in flight. */
bool vr_bolts_are_settled(const VrRun *run);
