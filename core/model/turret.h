/* A source of bolts. */
#pragma once

#include "core/math/vec3.h"

typedef struct {
    const char *id;
    Vec3 position;
} VrTurret;
