/* An entry of a scenario's `players`. */
#pragma once

#include "sim/formats/scenario/keys.h"

typedef struct {
    const char *id;
    int model; /* a VrPlayerModel */
    int count;
    int attempts;
    const char *like; /* as written; may be NULL */
    VrParams params;  /* only those in `given` count */
    const cJSON *given;
} PlayerGroup;

extern const KeyTable player_table;
