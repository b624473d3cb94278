/* Parameters, events, measures and frame fields of telekinesis and puzzle rooms. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_RAY_WORDS(WORD) WORD(VR_RAY_HAND, "hand") WORD(VR_RAY_HEAD, "head")
enum { VR_RAY_WORDS(VR_WORD_ENUMERATOR) };

#define VR_TELEKINESIS_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    FLAG(telekinesis_enabled,       "telekinesis.enabled",    false, "Each hand has a reticle, and takes items from afar") \
    CHOICE(telekinesis_button,      "telekinesis.button",     VR_TRIGGER, VR_BUTTON_WORDS, "The button that takes and holds from afar") \
    CHOICE(telekinesis_ray,         "telekinesis.ray",        VR_RAY_HAND, VR_RAY_WORDS, "What points the reticle; `head` is like playing with a mouse") \
    NUMBER(telekinesis_range,       "telekinesis.range",      30,   0.01, 1000, "m", "The length of the ray") \
    NUMBER(telekinesis_smooth_time, "telekinesis.smoothTime", 0.2,  0, 10,  "s",   "The time constant with which the reticle follows small moves; 0 is no smoothing") \
    NUMBER(telekinesis_damp_angle,  "telekinesis.dampAngle",  1.5,  0, 180, "deg", "A move up to this size is fully damped") \
    NUMBER(telekinesis_pass_angle,  "telekinesis.passAngle",  3,    0, 180, "deg", "A move from this size on passes at once") \
    FLAG(telekinesis_snap,          "telekinesis.snap",       true, "The reticle snaps to an item that covers it, as the head sees it") \
    NUMBER(telekinesis_chase_rate,  "telekinesis.chaseRate",  15,   0, 10000, "1/s", "How fast an item makes good its lag behind the ray") \
    NUMBER(telekinesis_max_speed,   "telekinesis.maxSpeed",   30,   0.01, 1000, "m/s", "The fastest that an item is moved") \
    NUMBER(lid_open_angle,          "lid.openAngle",          30,   0.01, 360, "deg", "From this angle on a lid is open") \
    NUMBER(blind_fade_time,         "blind.fadeTime",         0.25, 0.001, 10, "s", "How long the view takes to go black, or to clear")

#define VR_TELEKINESIS_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_RETICLE, "reticle", "A reticle comes to an item; without `item`, it has left", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_RETRIEVE, "retrieve", "A hidden item is pulled through what hid it", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("position", POSITION)) \
    EVENT(VR_EVENT_XRAY, "xray", "An item's showing through walls goes `on` in a hidden volume, or `off`", \
          FIELD("item", ITEM) FIELD("xray", WORD) FIELD("volume", OTHER)) \
    EVENT(VR_EVENT_BLIND, "blind", "The fading of the view goes `on` or `off`", \
          FIELD("blind", WORD) FIELD("volume", OTHER)) \
    EVENT(VR_EVENT_LID, "lid", "A hand has made a lid `open` or `closed`", \
          FIELD("hand", HAND) FIELD("lid", OTHER) FIELD("state", WORD))

#define VR_TELEKINESIS_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_RAW_JITTER,     "rawReticleJitter", VR_MEAN, "m",   "How far the raw reticle moves across the ray per tick, while the aim is steady") \
    MEASURE(VR_MEASURE_RETICLE_JITTER, "reticleJitter",    VR_MEAN, "m",   "The same for the smoothed reticle") \
    MEASURE(VR_MEASURE_RETICLE_LAG,    "reticleLag",       VR_MEAN, "deg", "The angle between the raw ray and the smoothed one") \
    MEASURE(VR_MEASURE_PEAK_LAG,       "reticlePeakLag",   VR_PEAK, "deg", "The most that it was") \
    MEASURE(VR_MEASURE_PULLS,          "telekineticGrabs", VR_SUM,  "",    "Items taken from afar") \
    MEASURE(VR_MEASURE_PULL_LAG,       "telekineticLag",   VR_MEAN, "m",   "How far such an item is from its place on the ray, in the player's own metres") \
    MEASURE(VR_MEASURE_BLIND_TIME,     "blindTime",        VR_SUM,  "s",   "How long the head was where it may not look")

#define VR_TELEKINESIS_FIELDS(WORD) \
    WORD(VR_FIELD_HIDDEN, "hidden") /* an item in a hidden volume */ \
    WORD(VR_FIELD_FADE, "fade")     /* the head, while the view is not clear */ \
    WORD(VR_FIELD_ANGLE, "angle")   /* a lid */
/* clang-format on */
