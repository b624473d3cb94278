/* The state of the spear, the bomb and the shield. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    bool active;
} VrWeaponsState;
