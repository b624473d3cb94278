/* Parameters, events and measures of grabbing and holding. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_SELECT_WORDS(WORD) WORD(VR_SELECT_NEAREST_HEAD, "nearestHead") WORD(VR_SELECT_NEAREST_HAND, "nearestHand")
enum { VR_SELECT_WORDS(VR_WORD_ENUMERATOR) };

#define VR_FOLLOW_WORDS(WORD) WORD(VR_FOLLOW_SNAP, "snap")
enum { VR_FOLLOW_WORDS(VR_WORD_ENUMERATOR) };

#define VR_COLLISION_WORDS(WORD) WORD(VR_COLLISION_FOLLOWER, "follower") WORD(VR_COLLISION_OFF, "off")
enum { VR_COLLISION_WORDS(VR_WORD_ENUMERATOR) };

#define VR_HOLDING_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    CHOICE(grab_button,         "grab.button",        VR_TRIGGER, VR_BUTTON_WORDS, "The button that grabs and holds") \
    NUMBER(grab_radius,         "grab.radius",        0.1, 0, 100, "m", "How far from the hand an item's surface may be") \
    CHOICE(grab_select,         "grab.select",        VR_SELECT_NEAREST_HEAD, VR_SELECT_WORDS, "Which of several items in reach is taken") \
    CHOICE(grab_follow,         "grab.follow",        VR_FOLLOW_SNAP, VR_FOLLOW_WORDS, "How a held item follows the hand") \
    CHOICE(grab_collision,      "grab.collision",     VR_COLLISION_FOLLOWER, VR_COLLISION_WORDS, "How a held item meets the world") \
    NUMBER(grab_follower_rate,  "grab.followerRate",  20, 0, 10000, "1/s", "How fast a follower that was held up makes good its lag") \
    NUMBER(grab_follower_reset, "grab.followerReset", 1, 0.001, 1000, "m", "A follower that lags by more jumps to its item")

#define VR_HOLDING_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_GRAB, "grab", "A hand takes an item", \
          FIELD("hand", HAND) FIELD("item", ITEM)) \
    EVENT(VR_EVENT_HIGHLIGHT, "highlight", "The item that an empty hand would take changes; without `item`, there is none", \
          FIELD("hand", HAND) FIELD("item", ITEM))

#define VR_HOLDING_MEASURES(MEASURE)
/* clang-format on */
