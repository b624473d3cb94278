/* The state of the saber, bolts and turrets. It starts as zeroes. */
#pragma once

#include "core/model/handle.h"
#include "core/model/thing.h"

/* What a hand's blade has been doing. */
typedef struct {
    VrHandle saber;
    size_t first_sample; /* since which the blade has been out, in this hand */
    bool out;
    double burnt_until; /* it has been in the world up to this time */
    Vec3 last_burn;
} VrWielding;

typedef struct {
    bool in_scene; /* the scenario has a saber */
    int targets_cut;
    VrWielding hands[VR_HAND_COUNT];
    double next_shot_time; /* of any turret; INFINITY when all have finished */
} VrSaberState;

/* Part of every item. */
typedef struct {
    bool switched; /* until then it is as the scenario says */
    bool lit;
    double switch_time, switch_extension;
} VrBlade;

/* Part of every item. */
typedef struct {
    bool deflected;
    bool swung_at;                  /* the blade that deflected it last was swinging */
    double latest_expiry;           /* of a turret's bolt */
    double pass_end[VR_HAND_COUNT]; /* that hand's saber leaves it alone before this time */
} VrBolt;

/* Part of every target. */
typedef struct {
    bool touched; /* a blade has met it, though something else may have killed it first */
    bool cut;
    double pass_end[VR_HAND_COUNT]; /* that hand's blade has been in it up to this time */
} VrCuts;

/* A blade's motion from one sample to the next, or as much of that as lies in the tick. */
typedef struct {
    VrDevice hand;
    VrHandle saber;
    size_t sample, first_sample;
    double start, end;
    bool swings; /* otherwise the hand stays where it is: at a gap, or after the track's end */
    VrRig rig;
    Quat rig_rotation;
    Quat grip;     /* turns the hand's frame so that the blade lies along Y, as capsules do */
    double length; /* in room units */
} VrStroke;
