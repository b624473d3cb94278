/* Random values for property tests. */
#pragma once

#include "core/math/pose.h"
#include "core/math/random.h"

static inline int draw_below(VrRandom *random, int count)
{
    return (int)vr_random_uniform(random, 0, count);
}

/* Every order of magnitude is as likely as any other. */
static inline double draw_magnitude(VrRandom *random, double low, double high)
{
    return vr_exp(vr_random_uniform(random, vr_log(low), vr_log(high)));
}

static inline Vec3 draw_vector(VrRandom *random, double spread)
{
    Vec3 vector;
    vector.x = vr_random_normal(random);
    vector.y = vr_random_normal(random);
    vector.z = vr_random_normal(random);
    return vec3_scale(vector, spread);
}

static inline Vec3 draw_direction(VrRandom *random)
{
    return vec3_unit_or(draw_vector(random, 1), VEC3_UP);
}

static inline Quat draw_rotation(VrRandom *random)
{
    Vec3 axis = draw_vector(random, 1);
    return quat_normalize((Quat){axis.x, axis.y, axis.z, vr_random_normal(random)});
}
