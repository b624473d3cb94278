/* A held item's own collider is off. An invisible body of its shape chases it by velocity instead,
 * so that a swing sends props the way it travels. */
#pragma once

#include "core/model/run.h"

/* After the held item is carried, and before physics. */
void vr_drive_follower(VrRun *run, VrDevice hand);
