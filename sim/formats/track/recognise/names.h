/* What a column's name says, such as "LeftControllerAnchor_pos_X" or "timeStampNs". */
#pragma once

#include "sim/formats/track/format.h"

enum { UNSAID = -1, AXIS_W = 3 };

typedef enum {
    SAYS_NOTHING,
    SAYS_POSITION,
    SAYS_ROTATION,
    SAYS_VELOCITY,
    SAYS_SPIN,
    SAYS_SCALE,
    SAYS_TRIGGER, /* the buttons are in VrButton's order */
    SAYS_GRIP,
    SAYS_PRIMARY,
    SAYS_SECONDARY,
    SAYS_TRACKED,
    SAYS_TIME,
    SAYS_FRAME,
    SAYS_OTHER, /* something that is known to be of no use, such as gaze */
} Quantity;

/* The integers are UNSAID unless the name has a word for them. */
typedef struct {
    Quantity quantity;
    int member;
    int axis;        /* x, y, z, w; or pitch, yaw, roll; or a number */
    int length_unit; /* a LengthUnit */
    int time_unit;   /* a TimeUnit */
    int uses_radians;
    bool is_numbered;    /* its axis is a number */
    bool is_named_angle; /* its axis is pitch, yaw or roll */
    int unknown_words;
    int vagueness;   /* among names that say the same, the one with the least is taken */
    unsigned family; /* the same for the columns of one vector */
} Meaning;

Meaning meaning_of(const char *name);

/* Of all the names of a table, to g_free. */
Meaning *meanings_of(char *const *names, int count);

/* The device that a cell such as "LeftHand" names, or UNSAID. */
int device_named(const char *word);

/* The device that a file is named after, such as "LeftHand.csv", or UNSAID. */
int device_of_file(const char *path);
