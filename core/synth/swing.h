/* An overarm throw, made by a trunk, an upper arm and a forearm. */
#pragma once

#include "core/model/item.h"
#include "core/synth/person.h"

/* From taking the item to the release, in seconds. */
#define VR_WIND_UP_TIME 0.9

typedef struct {
    VrBearing bearing;    /* roughly the hand's at its fastest */
    double speed;         /* the hand's fastest */
    double release_share; /* of the stroke's time; the hand is fastest at 0.5 */
    double lateness;      /* of the release, in seconds */
} VrArmSwing;

/* Keys the throwing hand from rest to the end of the follow-through, with its button. */
void vr_key_swing(const VrPerson *person, VrKeyframes *keys, const VrArmSwing *swing,
                  double release_time);

typedef struct {
    VrFlight flight;
    double estimated_speed; /* before the game's multipliers */
} VrLaunch;

/* Tries the swing on the release rules that the player believes in. */
VrLaunch vr_rehearse_swing(const VrPerson *person, const VrArmSwing *swing);
