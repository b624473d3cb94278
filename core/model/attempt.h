/* A throw, a bow shot or a launch, and how it ended. NAN marks a figure that does not exist. */
#pragma once

#include "core/model/thing.h"

typedef struct {
    int number; /* from 1, in order of release; attempts may settle in another order */
    double time;
    VrDevice hand; /* VR_NO_HAND for a launch */
    VrThing item;
    VrKind weapon; /* the item's kind; VR_KIND_BOW for a bow shot */
    Vec3 release_position;
    Vec3 release_velocity;
    double hand_speed; /* in the room, before any multiplier; NAN unless it was thrown */
    bool tracking_lost;
    bool scored; /* a target was alive at the release */
    bool assisted;

    bool hit;
    int hit_target;      /* VR_NONE for a miss */
    int intended_target; /* VR_NONE if unscored */
    VrThing struck;      /* what it met first; VR_NOTHING if its time ran out */
    Vec3 end_position;   /* of the item's centre */
    double flight_time;
    double range; /* along the ground, from release to end */
    double damage;
    double miss_distance; /* the closest approach to any target's surface; 0 for a hit */

    /* Where the flight, continued past whatever stopped it, crosses the plane through the intended
     * target's centre that faces the thrower. */
    double error_right, error_up, radial_error;
    double angular_error; /* degrees, as seen from the release */
    double error_long;    /* along the ground, of the end beyond the intended target's centre */
} VrAttempt;
