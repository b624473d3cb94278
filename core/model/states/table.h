/* The state of the table. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

typedef struct {
    bool active;
} VrTableState;

/* Part of every item. */
typedef struct {
    bool active;
} VrPiece;
