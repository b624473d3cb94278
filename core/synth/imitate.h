/* Fitting a synthetic player to recorded play. */
#pragma once

#include "core/synth/manner.h"

/* Fewer attempts say nothing of a spread, which is then left as it is. */
enum { VR_ATTEMPTS_FOR_SPREAD = 3 };

/* `params`, with those of the player changed so that they play this scene in that manner. */
VrParams vr_imitate(const VrScene *scene, const VrParams *params, VrPlayerModel kind,
                    const VrManner *manner);
