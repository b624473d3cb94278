/* Seeded random numbers. A stream is named by a key, so that what one purpose draws never shifts
 * what another gets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t counter;
} VrRandom;

VrRandom vr_random_stream(uint64_t seed, uint64_t index, uint64_t purpose);
uint64_t vr_random_bits(VrRandom *random);

/* From `low` up to, but without, `high`. */
double vr_random_uniform(VrRandom *random, double low, double high);

/* Mean 0, standard deviation 1. */
double vr_random_normal(VrRandom *random);
