/* Fitting a synthetic player to recorded play. */
#pragma once

#include "core/model/memory.h"
#include "core/model/model.h"
#include "core/synth/player.h"

/* Sums from which a mean and a deviation follow. */
typedef struct {
    double count, sum, squares;
} VrMoments;

/* What is seen of a player, over any number of tracks. Start from zeroes. */
typedef struct {
    VrMoments speed;     /* of a thrower's hand, of an arrow in the room, or of a saber's hand */
    VrMoments right, up; /* of the errors, in degrees */
    Vec3 head_sum;
    double head_count;
    double top_speed;
} VrManner;

/* Runs the model without aim assist, and adds what its player does. */
void vr_observe(VrManner *manner, const VrModel *model, VrPlayerModel kind);

/* Fewer attempts say nothing of a spread, which is then left as it is. */
enum { VR_ATTEMPTS_FOR_SPREAD = 3 };

/* `params`, with those of the player changed so that they play this scene in that manner. */
VrParams vr_imitate(const VrScene *scene, const VrParams *params, VrPlayerModel kind,
                    const VrManner *manner);
