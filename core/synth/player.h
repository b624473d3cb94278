/* Synthetic players. A player's track is a pure function of the scene, the parameters and who the
 * player is, and is all that a run ever sees of them. */
#pragma once

#include "core/model/params.h"
#include "core/model/scene.h"

#define VR_MAX_SYNTHETIC_SAMPLES 4000000

typedef struct {
    VrPlayerModel model;
    int attempts;
    const char *name; /* with `player.seed`, it decides their bias and their errors */
} VrPlayer;

/* Of the held items that the model can use, the first that is refilled, or else the first. */
const VrItemSpec *vr_player_weapon(const VrScene *scene, VrPlayerModel model);

/* What a scene lacks for a model, and how to add it; NULL if nothing. */
const char *vr_player_lacks(const VrScene *scene, VrPlayerModel model);

/* Why the player will make fewer attempts than they should; NULL if they will not. */
const char *vr_player_caveat(const VrScene *scene, const VrPlayer *player);

/* A finished track, to vr_track_free. The scene must lack nothing. NULL if the track would outlast
 * VR_MAX_DURATION or have more than VR_MAX_SYNTHETIC_SAMPLES. */
VrTrack *vr_player_track(const VrScene *scene, const VrParams *params, const VrPlayer *player);

/* Whether a parameter's value reaches the player. They take any other to have its default. */
bool vr_player_heeds(const VrParams *params, const VrParamInfo *info);
