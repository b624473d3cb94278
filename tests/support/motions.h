/* Simple motions, whose results have closed forms. */
#pragma once

#include "core/synth/keyframes.h"

/* A sample falls here at every usual rate. */
#define RELEASE_TIME 0.5

/* Each goes on from time 0 to twice RELEASE_TIME, and has the given value at RELEASE_TIME. */
void key_steady_move(VrKeyframes *keys, VrDevice device, Vec3 position, Vec3 velocity);
void key_steady_turn(VrKeyframes *keys, VrDevice device, Quat rotation, Vec3 spin);

/* The right hand in such a move, with its trigger down until RELEASE_TIME. */
VrKeyframes steady_throw_keys(double rate, Vec3 position, Vec3 velocity);

/* The same as a track at 90 Hz. */
VrTrack *steady_throw(Vec3 position, Vec3 velocity);
