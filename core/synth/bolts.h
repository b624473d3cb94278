/* The bolts that come at a synthetic player, from turrets and launches. */
#pragma once

#include "core/synth/person.h"

/* How far before the body a bolt is met, in metres. */
#define VR_GUARD_DISTANCE 0.65

typedef struct {
    double fired, arrival;
    Vec3 point;       /* where it is met, in the room */
    VrBearing source; /* as seen from there */
} VrThreat;

typedef VR_LIST(VrThreat) VrThreats;

bool vr_scene_has_bolts(const VrScene *scene);

/* Of the first bolts, one for each attempt, those that come within reach, by arrival. A few more
 * are added if they are fired before those are over. Release `at` with free(). */
VrThreats vr_incoming_bolts(const VrPerson *person);
