/* Parameters and events of the bow. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_BOW_AIM_WORDS(WORD) WORD(VR_BOW_AIM_HANDS, "hands") WORD(VR_BOW_AIM_BOW_HAND, "bowHand") WORD(VR_BOW_AIM_HEAD, "head")
enum { VR_BOW_AIM_WORDS(VR_WORD_ENUMERATOR) };

#define VR_BOW_MODEL_WORDS(WORD) WORD(VR_BOW_PLAIN, "plain") WORD(VR_BOW_LONGBOW, "longbow")
enum { VR_BOW_MODEL_WORDS(VR_WORD_ENUMERATOR) };

#define VR_BOW_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(bow_model,       "bow.model",      VR_BOW_PLAIN, VR_BOW_MODEL_WORDS, "`longbow` nocks, aims and measures the draw as SteamVR's does; its preset has the speeds") \
    CHOICE(bow_button,      "bow.button",     VR_TRIGGER, VR_BUTTON_WORDS, "The button that holds the string") \
    NUMBER(bow_nock_radius, "bow.nockRadius", 0.3,  0, 10,   "m",   "How near the bow hand a press nocks an arrow") \
    NUMBER(bow_min_draw,    "bow.minDraw",    0.15, 0, 10,   "m",   "A shorter draw shoots nothing") \
    NUMBER(bow_max_draw,    "bow.maxDraw",    0.65, 0, 10,   "m",   "A longer draw adds no speed") \
    NUMBER(bow_min_speed,   "bow.minSpeed",   5,    0, 1000, "m/s", "The arrow's speed at minDraw") \
    NUMBER(bow_max_speed,   "bow.maxSpeed",   40,   0, 1000, "m/s", "The arrow's speed at maxDraw") \
    CHOICE(bow_aim,         "bow.aim",        VR_BOW_AIM_HANDS, VR_BOW_AIM_WORDS, "What gives the arrow its direction") \
    NUMBER(bow_sight_angle, "bow.sightAngle", 10,   0, 180,  "deg", "With aim `head`: how near the arrow's line the head must point") \
    NUMBER(bow_face_offset, "bow.faceOffset", 0,    0, 1,    "",    "Share of the way to the head that a string hand near the face is moved") \
    NUMBER(bow_face_radius, "bow.faceRadius", 0.3,  0, 10,   "m",   "How near the head the string hand must be for faceOffset") \
    NUMBER(bow_offset_x,    "bow.offsetX",    0,    -1, 1,   "m",   "Moves the string hand to the head's right") \
    NUMBER(bow_offset_y,    "bow.offsetY",    0,    -1, 1,   "m",   "Moves the string hand along the head's up") \
    NUMBER(bow_offset_z,    "bow.offsetZ",    0,    -1, 1,   "m",   "Moves the string hand along the head's forward") \
    NUMBER(longbow_nock_offset, "bow.longbow.nockOffset", 0.1856, 0, 10,   "m",   "How far behind the bow hand the string rests; nockRadius and the draw count from there") \
    NUMBER(longbow_nock_yaw,    "bow.longbow.nockYaw",    0.6,    -45, 45, "deg", "How far the arrow points to the right of the bow's axis") \
    NUMBER(longbow_blend_time,  "bow.longbow.blendTime",  0.15,   0, 10,   "s",   "Aim and draw ease in over this time after nocking") \
    NUMBER(longbow_draw_offset, "bow.longbow.drawOffset", 0.09,   0, 1,    "m",   "At full draw, the aim counts the string hand this much nearer the face") \
    NUMBER(longbow_anchor_drop, "bow.longbow.anchorDrop", 0.05,   -1, 1,   "m",   "That point of the face is this far below the headset") \
    NUMBER(longbow_speed_share, "bow.longbow.speedShare", 0.91,   0, 1,    "",    "Share of the speed that is left once the arrow's head has pulled its shaft along") \
    NUMBER(longbow_reload_time, "bow.longbow.reloadTime", 0.5,    0, 3600, "s",   "How long after a shot the next arrow can be nocked")

#define VR_BOW_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_NOCK, "nock", "A hand nocks an arrow on a bow", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_UNNOCK, "unnock", "The string is let go without a shot", \
          FIELD("hand", HAND) FIELD("draw", FIRST_NUMBER))
/* clang-format on */
