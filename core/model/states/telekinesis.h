/* The state of telekinesis and puzzle rooms. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

/* Its directions are in the room, so that the rig's own motion is never smoothed. */
typedef struct {
    bool started;
    double time;
    Vec3 raw_direction, direction;
    Vec3 rest_direction; /* the raw one's recent mean */
    double looseness;    /* from 0, fully damped, to 1, not at all */
    Vec3 raw_position, position;
    VrHandle item; /* that it is on */
} VrReticle;

/* An item held from afar. Its lengths are in room units. */
typedef struct {
    VrHandle item;
    double distance;
    Quat rotation; /* in the world */
    Vec3 goal;     /* in the room, at the last tick */
    double goal_speed;
    bool trails_rig;
} VrPull;

typedef struct {
    bool holding;
    int lid;
    Vec3 position; /* of the hand when the lid last followed it */
    double angle;  /* that the hand asks for, which may be beyond the stops */
} VrLidGrip;

typedef struct {
    VrReticle reticles[VR_HAND_COUNT];
    VrPull pulls[VR_HAND_COUNT];
    VrLidGrip lid_grips[VR_HAND_COUNT];
    double lid_turns[VR_MAX_LIDS]; /* degrees from where each started */
    bool blind;
    double fade; /* from 0, clear, to 1, black */
} VrTelekinesisState;
