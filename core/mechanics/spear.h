/* The spear's aim assist. docs/weapons.md gives the algorithm. */
#pragma once

#include "core/model/run.h"

/* Before physics, so that the turn applies to this tick's flight. */
void vr_steer_spears(VrRun *run);
