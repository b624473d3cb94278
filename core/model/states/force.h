/* The state of the force powers. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    bool active;
} VrForceState;
