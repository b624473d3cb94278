/* Whether a track looks like a person. If not, its units or axes are probably misread. */
#pragma once

#include "core/model/track.h"

#include <glib.h>

enum { POSTURE_GLIMPSES = 64 };
#define PARKED_HEIGHT 0.06 /* m */

/* The poses at moments that are spread evenly over a track. */
typedef struct {
    Pose poses[POSTURE_GLIMPSES][VR_DEVICE_COUNT];
    bool is_tracked[POSTURE_GLIMPSES][VR_DEVICE_COUNT];
    bool has_head_rotation;
} Glimpses;

/* Each is NaN if the track cannot show it. */
typedef struct {
    double head_height, hand_height;    /* medians */
    double reach;                       /* the median distance from the head to a hand */
    double uprightness;                 /* the median height of the head's own up axis */
    double share_in_front;              /* of the hands that are clearly in front or behind */
    double share_parked[VR_HAND_COUNT]; /* on the floor, where a logger may put a lost hand */
    double share_uncrossed;             /* with the right hand to the right of the left */
} Posture;

void glimpses_take(Glimpses *glimpses, const VrTrack *track);
Posture posture_of(const Glimpses *glimpses);

static inline double posture_lean_degrees(Posture posture)
{
    return isnan(posture.uprightness)
               ? NAN
               : 90 - vr_degrees(vr_asin(vr_clamp(posture.uprightness, -1, 1)));
}

/* Counts what is implausible, and adds a sentence on each to `concerns`, unless that is NULL. */
int posture_judge(Posture posture, GPtrArray *concerns);

/* Whether it seems to come from a headset. One that is written by hand need not be plausible. */
bool track_looks_recorded(const VrTrack *track);

/* Why it cannot be in seconds and metres at all; NULL if it can. */
const char *track_unit_mistake(const VrTrack *track);

/* Adds what is implausible in a finished track, its rate included, to `warnings`. */
void track_warn_of_implausible(const VrTrack *track, const char *path, GPtrArray *warnings);
