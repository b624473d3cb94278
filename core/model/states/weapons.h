/* The state of the spear and the bomb. It starts as zeroes. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool spears_in_flight; /* there may be some; without it, no tick looks for them */
    double bomb_ready_time;
} VrWeaponsState;

/* Part of every item: a spear's aim assist. */
typedef struct {
    bool armed; /* it was thrown or launched, not dropped */
    bool locked;
    int target;
    double speed; /* at the lock */
} VrHoming;
