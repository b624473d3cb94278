/* When a player attacks, what they aim at, and the launch that would get there. */
#pragma once

#include "core/model/item.h"
#include "core/synth/person.h"

#define VR_FIRST_TURN 1.5 /* s */

typedef struct {
    double time; /* of the release; a sample's */
    int target;  /* VR_NONE if none is left: the player then practises straight ahead */
} VrTurn;

/* Players take the targets that are present in rotation, and wait if there is none yet. They cannot
 * see one die, since the track is made before the run. `previous` may be VR_NONE. */
VrTurn vr_next_turn(const VrPerson *person, int previous, double earliest);

/* From the eyes to the target, at the release. */
VrBearing vr_line_of_sight(const VrPerson *person, VrTurn turn);

/* Whether the aim of one turn serves for the next. */
bool vr_aim_holds(const VrPerson *person, VrTurn earlier, VrTurn later);

/* The quickest flight from `origin` to where the player aims, at no more than `speed`. If there is
 * none, the one that needs the least speed. It gives the velocity at the start. */
Vec3 vr_launch_to_hit(const VrPerson *person, VrTurn turn, VrKind kind, Vec3 origin, double speed);

typedef struct {
    VrBearing bearing; /* of the body and arms */
    VrFlight launch;   /* what that gives */
} VrAim;

/* Rehearses a throw or shot, starting from `bearing`, until it would hit. */
typedef VrFlight VrRehearsal(const VrPerson *person, VrBearing bearing, const void *context);
VrAim vr_aim(const VrPerson *person, VrTurn turn, VrKind kind, VrBearing bearing,
             VrRehearsal *rehearse, const void *context);
