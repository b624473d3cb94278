/* When and where turrets shoot. `turret` is an index into the scene's, and shots count from 0. */
#pragma once

#include "core/model/scene.h"

/* Rises with `number`. The bolt starts at the first tick boundary from this time on, if the
 * turret's mount is alive then. */
double vr_shot_time(const VrScene *scene, int turret, int number);

/* How many shots have a time up to `time`. */
int vr_shots_by(const VrScene *scene, int turret, double time);

typedef struct {
    Vec3 origin;
    Vec3 aim; /* the point by the player that it flies through */
    Vec3 velocity;
} VrShot;

/* A shot that starts at `time`, at a player whose head is then at `head` in the world. */
VrShot vr_aim_shot(const VrScene *scene, int turret, int number, double time, Vec3 head,
                   double rig_scale);
