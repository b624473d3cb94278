/* Parameters, events, measures and frame fields of shrinking onto a tower. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_EASING_WORDS(WORD) WORD(VR_EASE_SMOOTHERSTEP, "smootherstep") WORD(VR_EASE_LINEAR, "linear")
enum { VR_EASING_WORDS(VR_WORD_ENUMERATOR) };

#define VR_SCALE_MODE_WORDS(WORD) WORD(VR_SCALE_ENVIRONMENT, "environment") WORD(VR_SCALE_PLAYER, "player")
enum { VR_SCALE_MODE_WORDS(VR_WORD_ENUMERATOR) };

#define VR_SHRINK_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(scale_button,       "scale.button",       VR_PRIMARY, VR_BUTTON_WORDS, "The button that starts a change of size") \
    NUMBER(scale_locus_radius, "scale.locusRadius",  0.15, 0, 1000, "m", "How near the top of a flagged tower the hand must be, in the world") \
    NUMBER(scale_factor,       "scale.factor",       50,   1, 1000, "",  "How many times smaller the player is on a tower") \
    NUMBER(scale_duration,     "scale.duration",     1.5,  0, 3600, "s", "How long a change takes") \
    CHOICE(scale_easing,       "scale.easing",       VR_EASE_SMOOTHERSTEP, VR_EASING_WORDS, "The curve that a change follows") \
    CHOICE(scale_mode,         "scale.mode",         VR_SCALE_ENVIRONMENT, VR_SCALE_MODE_WORDS, "Whether the world seems to grow, so that gravity shrinks with the player") \
    FLAG(scale_carry_while_in, "scale.carryWhileIn", false, "Towers can be carried at any size") \
    NUMBER(scale_drop_height,  "scale.dropHeight",   0.05, 0, 1000, "m", "How far above a dead target's feet its drop appears, in the world") \
    NUMBER(scale_coin_reach,   "scale.coinReach",    0.02, 0, 1000, "m", "A carrier takes the coins this near it, in the world") \
    NUMBER(scale_sack_growth,  "scale.sackGrowth",   10,   0, 100,  "%", "How much a carrier's sack grows with each coin") \
    NUMBER(items_seat_gap,     "items.seatGap",      0.02, 0, 1000, "m", "A free flag this near above a tower takes its place there, as does a settler above a dino")

#define VR_SHRINK_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_CONTEXT, "context", "The player begins `shrinking` or `growing`, or is now `in` or `out`", \
          FIELD("context", WORD)) \
    EVENT(VR_EVENT_MOUNT, "mount", "A flag is set on a tower, or a settler on a dino", \
          FIELD("item", ITEM) FIELD("on", OTHER)) \
    EVENT(VR_EVENT_DISMOUNT, "dismount", "The two are parted", \
          FIELD("item", ITEM) FIELD("from", OTHER)) \
    EVENT(VR_EVENT_LOOT, "loot", "A dead target leaves its drop", \
          FIELD("item", ITEM) FIELD("target", OTHER) FIELD("position", POSITION)) \
    EVENT(VR_EVENT_COLLECT, "collect", "A carrier puts a coin in its sack", \
          FIELD("item", ITEM) FIELD("target", OTHER) FIELD("sack", FIRST_NUMBER))

#define VR_SHRINK_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_CHANGES,             "sizeChanges",            VR_SUM,  "",      "Changes of size that were begun") \
    MEASURE(VR_MEASURE_CHANGE_SPEED,        "changePeakSpeed",        VR_PEAK, "m/s",   "The fastest that a change of size carried the eyes, in the player's own metres") \
    MEASURE(VR_MEASURE_CHANGE_ACCELERATION, "changePeakAcceleration", VR_PEAK, "m/s^2", "The fastest that this velocity changed")

#define VR_SHRINK_FIELDS(WORD) \
    WORD(VR_FIELD_MULTIPLE, "multiple")   /* the rig, in a scene with towers */ \
    WORD(VR_FIELD_FLAG, "flag")           /* a tower that has one */ \
    WORD(VR_FIELD_INTENSITY, "intensity") /* a light */ \
    WORD(VR_FIELD_SACK, "sack")           /* a carrier: its size over that of an empty one */
/* clang-format on */
