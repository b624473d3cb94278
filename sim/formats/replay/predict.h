/* What a replay expects its next number to be; only the difference is stored. These formulas are
 * part of the format, so they share no code with the simulation, which is free to change. */
#pragma once

#include "core/model/track.h"
#include "sim/base/bits.h"
#include "sim/formats/replay/wire.h"

#define SIGN_BIT (UINT64_C(1) << 63U)

enum {
    MAX_STORED_FIELDS = 32,
    POSITION_FIELDS = 3,
    POSE_FIELDS = 7,     /* a thing's first fields are x y z qx qy qz qw, */
    VELOCITY_FIELDS = 3, /* and then vx vy vz */
};

/* The bits of a number's last two values; zeroes at first. */
typedef struct {
    uint64_t latest, earlier;
} History;

static inline void history_push(History *history, uint64_t bits)
{
    *history = (History){bits, history->latest};
}

static inline Predictions predict_steady(const History *history)
{
    return (Predictions){{2 * history->latest - history->earlier}, 1};
}

/* Where the track has its devices at a tick. They, and what they hold, are mostly just there. */
typedef struct {
    const VrTrack *track;
    double rate;
    size_t sample;
    double poses[VR_DEVICE_COUNT][POSE_FIELDS];
} Guide;

/* Ticks must rise. */
void guide_advance(Guide *guide, int64_t tick);

/* `fields` are the thing's, with those before `field` already at this tick. */
static inline Predictions predict_field(const Guide *guide, const History *fields, unsigned field)
{
    Predictions expected = predict_steady(&fields[field]);
    if (field < POSE_FIELDS) {
        /* A quaternion and its negative are one rotation, and a held thing may have either. */
        uint64_t own_sign = field < POSITION_FIELDS ? 0 : SIGN_BIT;
        for (int device = 0; device < VR_DEVICE_COUNT; device++) {
            expected.bits[expected.count++] = (bits_of(guide->poses[device][field]) & ~own_sign) |
                                              (fields[field].latest & own_sign);
        }
    } else if (field < POSE_FIELDS + VELOCITY_FIELDS) {
        const History *place = &fields[field - POSE_FIELDS];
        double step = number_of(place->latest) - number_of(place->earlier);
        expected.bits[expected.count++] = bits_of(step * guide->rate);
    }
    return expected;
}
