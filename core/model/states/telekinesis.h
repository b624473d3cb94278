/* The state of telekinesis and puzzle rooms. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    bool active;
} VrTelekinesisState;
