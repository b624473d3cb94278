/* Parameters, events and measures of grabbing and holding. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_SELECT_WORDS(WORD) WORD(VR_SELECT_NEAREST_HEAD, "nearestHead") WORD(VR_SELECT_NEAREST_HAND, "nearestHand")
enum { VR_SELECT_WORDS(VR_WORD_ENUMERATOR) };

#define VR_FOLLOW_WORDS(WORD) WORD(VR_FOLLOW_SNAP, "snap") WORD(VR_FOLLOW_LERP, "lerp") WORD(VR_FOLLOW_LINK, "link")
enum { VR_FOLLOW_WORDS(VR_WORD_ENUMERATOR) };

#define VR_COLLISION_WORDS(WORD) \
    WORD(VR_COLLISION_FOLLOWER, "follower") WORD(VR_COLLISION_OFF, "off") WORD(VR_COLLISION_DROP, "drop") WORD(VR_COLLISION_ACCELERATION, "acceleration")
enum { VR_COLLISION_WORDS(VR_WORD_ENUMERATOR) };

#define VR_HOLDING_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(grab_button,                 "grab.button",                VR_TRIGGER, VR_BUTTON_WORDS, "The button that grabs and holds") \
    FLAG(grab_latch,                    "grab.latch",                 true, "A press of grab.latchButton keeps an item in the hand until the next one") \
    CHOICE(grab_latch_button,           "grab.latchButton",           VR_GRIP, VR_BUTTON_WORDS, "The button that latches, unless it is also grab.button") \
    NUMBER(grab_radius,                 "grab.radius",                0.1,  0, 100, "m", "How far from the hand an item's surface may be") \
    CHOICE(grab_select,                 "grab.select",                VR_SELECT_NEAREST_HEAD, VR_SELECT_WORDS, "Which of several items in reach is taken") \
    CHOICE(grab_follow,                 "grab.follow",                VR_FOLLOW_SNAP, VR_FOLLOW_WORDS, "How a held item follows the hand") \
    NUMBER(grab_follow_rate,            "grab.followRate",            20,   0.001, 100000, "kg/s", "With `lerp` or `link`: an item makes good its lag at this rate over its mass") \
    NUMBER(grab_break_distance,         "grab.breakDistance",         0.5,  0.001, 1000, "m", "With `link`: an item that lags by more falls") \
    CHOICE(grab_collision,              "grab.collision",             VR_COLLISION_FOLLOWER, VR_COLLISION_WORDS, "How a held item meets the world") \
    NUMBER(grab_follower_rate,          "grab.followerRate",          20,   0, 10000, "1/s", "How fast a follower or a colliding item that was held up makes good its lag") \
    NUMBER(grab_follower_reset,         "grab.followerReset",         1,    0.001, 1000, "m", "A follower or a colliding item that lags by more jumps to its place") \
    NUMBER(grab_drop_distance,          "grab.dropDistance",          0.05, 0.001, 1000, "m", "With `drop`: an item that the world keeps this far from its place falls") \
    NUMBER(grab_collision_acceleration, "grab.collisionAcceleration", 20,   0, 10000, "m/s^2", "With `acceleration`: a harder move of the hand makes its item collide") \
    NUMBER(grab_collision_time,         "grab.collisionTime",         0.3,  0, 3600, "s", "With `acceleration`: how long it then collides")

#define VR_HOLDING_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_GRAB, "grab", "A hand takes an item", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_HIGHLIGHT, "highlight", "The item that an empty hand would take changes; without `item`, there is none", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_LATCH, "latch", "The latch on a held item goes `on` or `off`", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("latch", WORD)) \
    EVENT(VR_EVENT_SLIP, "slip", "An item lags too far to be held; its `release` follows", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("lag", FIRST_NUMBER)) \
    EVENT(VR_EVENT_BREAK, "break", "An impact above its `breakSpeed` destroys an item", \
          FIELD("item", ITEM) FIELD("position", POSITION) FIELD("speed", FIRST_NUMBER) FIELD("hand", HAND))

#define VR_HOLDING_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_UNINTENDED_DROPS, "unintendedDrops", VR_SUM, "", "Items that fell from a hand that had not let go") \
    MEASURE(VR_MEASURE_BREAKS,           "breaks",          VR_SUM, "", "Items that broke")
/* clang-format on */
