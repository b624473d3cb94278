/* Parameters, events, measures and frame fields of the saber, bolts and turrets. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_SABER_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(saber_button,       "saber.button",       VR_PRIMARY, VR_BUTTON_WORDS, "The button that extends and retracts the blade") \
    NUMBER(saber_extend_time,  "saber.extendTime",   0.25, 0, 100,    "s",   "How long the blade takes to extend or retract") \
    NUMBER(saber_length,       "saber.length",       1,    0.001, 100, "m",  "From the hand to the tip") \
    NUMBER(saber_radius,       "saber.radius",       0.02, 0, 10,     "m",   "Of the blade") \
    NUMBER(saber_clearance,    "saber.clearance",    0.01, 0, 10,     "m",   "A pass through a target ends when the blade is this far clear of it") \
    NUMBER(saber_burn_spacing, "saber.burnSpacing",  0.1,  0.001, 100, "m",  "The distance between the burn marks of a blade that is drawn along the world") \
    NUMBER(saber_bounce,       "saber.bounce",       1,    0, 10,     "",    "Share of its speed that a deflected bolt keeps") \
    NUMBER(saber_pass_time,    "saber.passTime",     0.5,  0.001, 100, "s",  "For this long a saber leaves alone a bolt that it has deflected") \
    NUMBER(saber_trail_speed,  "saber.trailSpeed",   2,    0, 100000, "m/s", "The trail deflects while the tip is faster than this") \
    COUNT(saber_trail_samples, "saber.trailSamples", 12,   0, 1000,          "How many of the latest samples the trail spans; 0 is no trail") \
    COUNT(saber_trail_stride,  "saber.trailStride",  3,    1, 1000,          "The step between the samples that the trail goes through, from the newest")

#define VR_SABER_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_IGNITE, "ignite", "A saber's blade starts to extend", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_RETRACT, "retract", "A saber is switched off, or dropped while lit", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_BURN, "burn", "A blade leaves a mark on the world", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("other", OTHER) FIELD("position", POSITION)) \
    EVENT(VR_EVENT_FIRE, "fire", "A turret fires a bolt; `from` is the target that it rides on", \
          FIELD("item", ITEM) FIELD("from", OTHER) FIELD("position", POSITION) FIELD("velocity", VELOCITY)) \
    EVENT(VR_EVENT_DEFLECT, "deflect", "A bolt bounces off a saber's `blade` or `trail`, and leaves with `velocity`", \
          FIELD("item", ITEM) FIELD("by", OTHER) FIELD("position", POSITION) FIELD("velocity", VELOCITY) FIELD("hand", HAND) FIELD("part", WORD))

#define VR_SABER_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_BOLTS_FIRED,     "boltsFired",     VR_SUM,  "", "Bolts from turrets and launches") \
    MEASURE(VR_MEASURE_BOLTS_DEFLECTED, "boltsDeflected", VR_SUM,  "", "Bolts that a saber deflected, once or more") \
    MEASURE(VR_MEASURE_BOLTS_RETURNED,  "boltsReturned",  VR_SUM,  "", "Deflected bolts that hit a target") \
    MEASURE(VR_MEASURE_BOLTS_TAKEN,     "boltsTaken",     VR_SUM,  "", "Bolts that reached the player's head or torso") \
    MEASURE(VR_MEASURE_DEFLECT_RATE,    "deflectRate",    VR_MEAN, "", "Bolts deflected over bolts fired") \
    MEASURE(VR_MEASURE_CUT_RATE,        "cutRate",        VR_MEAN, "", "Targets that a blade cut over targets that appeared, in a scenario with a saber")

#define VR_SABER_FIELDS(WORD) \
    WORD(VR_FIELD_BLADE, "blade") /* a saber's extension, from 0 to 1 */
/* clang-format on */
