/* How fast an item leaves the hand, by the rule that `throw.estimator` names. */
#pragma once

#include "core/model/params.h"
#include "core/model/track.h"

/* One hold of an item, in samples of the track. */
typedef struct {
    VrDevice hand;
    Pose grip;      /* the item in the hand's frame, in room units */
    size_t restart; /* where this hand last let something go; 0 if it never did */
    size_t pickup;
    size_t release; /* the first sample with the button up */
} VrHold;

typedef struct {
    Velocity velocity;  /* in room space, with the toolkit's own gain but no game multiplier */
    bool tracking_lost; /* so it comes from the last samples that were tracked */
    size_t sample;      /* where the hand was last seen moving; the release, unless it was lost */
} VrReleaseEstimate;

VrReleaseEstimate vr_estimate_release(const VrParams *params, const VrTrack *track,
                                      const VrHold *hold);
