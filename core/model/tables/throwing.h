/* Parameters, events and measures of throwing. */
#pragma once

#include "core/model/words.h"

/* clang-format off */
#define VR_THROW_AIM_WORDS(WORD) WORD(VR_THROW_AIM_HAND, "hand") WORD(VR_THROW_AIM_HEAD, "head")
enum { VR_THROW_AIM_WORDS(VR_WORD_ENUMERATOR) };

#define VR_THROWING_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    NUMBER(throw_force_multiplier, "throw.forceMultiplier", 1, 0, 100,  "",    "Multiplies the velocity and spin of a throw") \
    NUMBER(throw_mass_exponent,    "throw.massExponent",    0, -4, 4,   "",    "The speed is multiplied by the mass to this power; -1 makes heavy things fly less far") \
    NUMBER(throw_ramp_start,       "throw.rampStart",       0, 0, 1000, "m/s", "Up to this hand speed the multiplier is 1") \
    NUMBER(throw_ramp_end,         "throw.rampEnd",         0, 0, 1000, "m/s", "From this hand speed the multiplier is whole; there is no ramp unless it is above rampStart") \
    NUMBER(throw_min_speed,        "throw.minSpeed",        1, 0, 1000, "m/s", "A slower release is a drop, and no attempt") \
    CHOICE(throw_aim,              "throw.aim",             VR_THROW_AIM_HAND, VR_THROW_AIM_WORDS, "Whether a throw goes the way of the hand, or where the head points") \
    NUMBER(xri_gaze_length,        "throw.xri.maxRaycastDistance", 30, 0.01, 10000, "m", "With gazeAssist: where the gaze ray ends if it meets nothing")

#define VR_THROWING_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_RELEASE, "release", "A hand throws, drops or shoots an item", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("position", POSITION) FIELD("velocity", VELOCITY) \
          FIELD("angularVelocity", SPIN) FIELD("attempt", ATTEMPT) FIELD("trackingLost", FLAG))

#define VR_THROWING_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_DROPS, "drops", VR_SUM, "", "Releases too slow to be throws")
/* clang-format on */
