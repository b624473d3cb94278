/* What can be seen of how somebody plays, recorded or synthetic. */
#pragma once

#include "core/model/model.h"

/* Sums from which a mean and a deviation follow. */
typedef struct {
    double count, sum, squares;
} VrMoments;

/* Each is NAN if there are too few values. */
double vr_mean_of(VrMoments moments);
double vr_deviation_of(VrMoments moments);

/* Over any number of tracks. Start from zeroes. */
typedef struct {
    VrMoments speed;  /* in the room: of a throwing hand, an arrow, or a blade's tip in a swing */
    double top_speed; /* of a hand */
    VrMoments target_distance, target_height; /* in the room, from under the head */
    VrMoments right, up;                      /* the errors of throws or shots, in degrees */
    VrMoments x, z, eye_height;               /* where the head was at those moments */
} VrManner;

/* Adds what the model's track does as a player of this kind, without aim assist. */
void vr_observe(VrManner *manner, const VrModel *model, VrPlayerModel kind);
