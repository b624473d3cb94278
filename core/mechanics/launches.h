/* Projectiles that no hand threw, and the end of every item's lifetime. */
#pragma once

#include "core/model/run.h"

/* How many launches this tick has left to make. */
int vr_launches_due(const VrRun *run);

/* Both at the tick's end. */
void vr_make_launches(VrRun *run);
void vr_expire_items(VrRun *run);
