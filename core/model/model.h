/* All that a run reads and never changes. Any number of threads may share one. */
#pragma once

#include "core/model/params.h"
#include "core/model/scene.h"

typedef struct {
    VrParams params;
    const VrScene *scene;
    const VrTrack *track; /* finished; it may have no samples, but is never NULL */
    int intended_target;  /* of every attempt; VR_NONE: the one nearest to each flight */
} VrModel;
