#pragma once

#include <stdint.h>

/* Names an item until it is removed. All zeroes names none. */
typedef struct {
    int slot;
    uint32_t generation;
} VrHandle;

#define VR_NO_ITEM ((VrHandle){0, 0})
