/* The state of the saber, bolts and turrets. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    bool active;
} VrSaberState;

/* Part of every item. */
typedef struct {
    bool active;
} VrBlade;
