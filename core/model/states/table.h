/* The state of the table. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

/* The table's motion as the player sees it: a step, or the same per second. */
typedef struct {
    Vec3 pan;    /* of the pivot, in the room */
    double turn; /* of the rig, in degrees */
    double zoom; /* the logarithm of the ratio of scales */
} VrTableMotion;

/* What an empty hand is over. */
typedef struct {
    VrThing thing;
    bool on_palette; /* then the thing is the palette's button */
    int design;
} VrHover;

typedef struct {
    bool anchored;
    Vec3 anchor;   /* in the world, at height 0 */
    Vec3 position; /* in the room, when the table last followed it */
    bool lifting;

    VrThing palette; /* the button whose palette it holds */
    VrHover hover;
    bool palm_up, wrist_watched;
    VrThing touched; /* by its tool */
} VrTableHand;

typedef struct {
    VrTableHand hands[VR_HAND_COUNT];
    double time;        /* when the table last moved */
    VrRig rig;          /* as it was then */
    size_t next_sample; /* likewise */
    Vec3 pivot;         /* in the room: it turns and zooms about this point */
    VrTableMotion velocity;
    bool coasting;
    bool grid;
    bool has_riders; /* something has been seated, a flag included */
} VrTableState;

/* Part of every item. */
typedef struct {
    bool seated;
    VrHandle base;  /* then the dino or the tower under it */
    VrHandle rider; /* what is seated on it */
    int site;       /* of a settler: the volume that gave it its job, plus 1 */
    int blows_left; /* of a building, until it is complete */
    bool sheriff;
    bool hidden; /* it is inside a hidden volume */
} VrPiece;
