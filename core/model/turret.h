/* A source of bolts. Its shots are a pure function of its keys and their number, so a synthetic
 * player can know them beforehand. */
#pragma once

#include "core/math/vec3.h"

typedef struct {
    const char *id;
    Vec3 position; /* from its mount's centre, if it has one */
    int mount;     /* the target that it rides on, or VR_NONE */
    double start;
    double interval;
    double jitter; /* the most that a shot is late, in intervals: 0 to 1 */
    int shots;     /* 0: it fires for as long as the player is there */
    double speed;
    double range; /* a bolt flies this many times the distance to the player */
    int seed;

    /* In room units. */
    double below_head; /* where it aims */
    double spread;     /* the radius of the disc around that point which its shots cover */
} VrTurret;

VrTurret vr_default_turret(void);
