/* What the saber's tests share. */
#pragma once

#include "tests/support/motions.h"
#include "tests/support/play.h"

#define SABER "{'id': 'saber', 'kind': 'saber', 'heldBy': 'right', 'lit': true}"

static const Vec3 hilt = {0, 1.5, 0};
static const double blade_radius = 0.02;
static const double sample_rates[] = {30, 45, 60, 72, 90, 120, 144};

static inline Quat upright(void)
{
    return quat_from_euler_degrees((Vec3){-90, 0, 0});
}

/* The blade turns about the hilt in the plane z = 0, toward -X, and points up at `upright_time`. */
static inline VrKeyframes windmill_keys(double rate, double spin, double upright_time)
{
    VrKeyframes keys = vr_keyframes(rate);
    Quat turn = quat_exp((Vec3){0, 0, spin * (RELEASE_TIME - upright_time)});
    vr_key_move(&keys, VR_RIGHT, 0, hilt, VR_LINEAR);
    key_steady_turn(&keys, VR_RIGHT, quat_multiply(turn, upright()), (Vec3){0, 0, spin});
    return keys;
}

static inline VrTrack *windmill(double rate, double spin, double upright_time)
{
    VrKeyframes keys = windmill_keys(rate, spin, upright_time);
    return vr_keyframes_finish(&keys);
}

static inline const char *vector_text(Vec3 vector)
{
    return formatted("[%.17g, %.17g, %.17g]", vector.x, vector.y, vector.z);
}
