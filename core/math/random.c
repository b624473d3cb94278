#include "core/math/random.h"

#include "core/math/scalar.h"

#include <xxhash.h>

VrRandom vr_random_stream(uint64_t seed, uint64_t index, uint64_t purpose)
{
    const uint64_t key[] = {seed, index, purpose};
    return (VrRandom){XXH3_64bits(key, sizeof key)};
}

uint64_t vr_random_bits(VrRandom *random)
{
    random->counter++;
    return XXH3_64bits(&random->counter, sizeof random->counter);
}

double vr_random_uniform(VrRandom *random, double low, double high)
{
    return vr_lerp(low, high, (double)(vr_random_bits(random) >> 11U) * 0x1p-53);
}

/* The Box-Muller transform. */
double vr_random_normal(VrRandom *random)
{
    double radius = sqrt(-2 * vr_log(1 - vr_random_uniform(random, 0, 1)));
    return radius * vr_sincos(vr_random_uniform(random, 0, 2 * VR_PI)).cos;
}
