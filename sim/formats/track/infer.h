/* Deducing holds and releases from a hand's motion, for recordings without buttons. */
#pragma once

#include "core/model/track.h"

typedef struct {
    Vec3 toward;      /* in Unity's axes; zero for where the head faces, or +Z without one */
    double min_speed; /* that way, of a throw */
    double count;     /* only so many of the fastest are throws */
} Inference;

Inference inference_defaults(void);

/* Sets the hand's trigger in a finished track. Returns the number of throws. */
size_t infer_throws(VrTrack *track, VrDevice hand, const Inference *inference);
