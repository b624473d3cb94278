/* Each NAME.c in this folder defines `void make_NAME(void)`, which saves one or more recordings. */
#pragma once

#include "core/math/random.h"
#include "core/synth/keyframes.h"

#include "maker_list.h"

#define DECLARE_MAKER(name) void name(void);
MAKERS(DECLARE_MAKER)

/* Keys at 72 Hz, with a headset's uneven timing and a slight tremor. */
VrKeyframes human_keyframes(uint64_t seed);

/* A point with this standard deviation along each axis around `centre`. */
Vec3 scattered(VrRandom *random, Vec3 centre, double deviation);

/* Uses up the keys, and writes their track, rounded, as NAME.csv. */
void save_recording(const char *name, VrKeyframes *keys);
