/* Parameters, events, measures and frame fields of the spear, the bomb, the shield and the body. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_WEAPONS_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    FLAG(spear_flip,                "spear.flip",            true, "A held spear turns round while the hand is above the head") \
    FLAG(aim_assist_enabled,        "aimAssist.enabled",     true, "A flying spear locks a target and steers toward it") \
    NUMBER(aim_assist_length,       "aimAssist.length",      300,  0, 100000, "m",   "How far ahead of the spear's tip a target is found") \
    NUMBER(aim_assist_radius,       "aimAssist.radius",      2,    0, 1000,   "m",   "How far from the spear's line a target is found") \
    NUMBER(aim_assist_min_distance, "aimAssist.minDistance", 2,    0, 1000,   "m",   "This near its target, the spear is no longer steered") \
    NUMBER(aim_assist_turn_rate,    "aimAssist.turnRate",    4,    0, 10000,  "1/s", "How fast the spear turns toward the angle that would hit") \
    FLAG(aim_assist_follow_arc,     "aimAssist.followArc",   true, "A steered spear's nose follows its velocity after each step, so that it falls") \
    FLAG(aim_assist_line_of_sight,  "aimAssist.lineOfSight", false, "A target behind a part of the world cannot be locked") \
    NUMBER(bomb_radius,             "bomb.radius",           7,    0, 10000,  "m",   "A blast hurts the targets whose centres are this near") \
    NUMBER(bomb_cooldown,           "bomb.cooldown",         30,   0, 86400,  "s",   "How long after one bomb is let go the next can be taken") \
    NUMBER(body_head_radius,        "body.headRadius",       0.12, 0.001, 10, "m",   "The player's head is a sphere of this radius around the headset") \
    NUMBER(body_torso_radius,       "body.torsoRadius",      0.2,  0.001, 10, "m",   "The torso is an upright capsule of this radius below the head") \
    NUMBER(body_torso_height,       "body.torsoHeight",      0.7,  0.001, 10, "m",   "The torso's height, with both caps") \
    NUMBER(body_shoulder_drop,      "body.shoulderDrop",     0.25, 0, 10,     "m",   "How far the shoulders are below the headset; a hand above them is raised") \
    NUMBER(body_shoulder_width,     "body.shoulderWidth",    0.36, 0, 10,     "m",   "The distance between the shoulders") \
    NUMBER(body_arm_mass,           "body.armMass",          3.5,  0, 100,    "kg",  "One arm with its controller, for the shoulder's effort")

#define VR_WEAPONS_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_LOCK, "lock", "A spear's aim assist chooses a target", \
          FIELD("item", ITEM) FIELD("target", OTHER)) \
    EVENT(VR_EVENT_EXPLODE, "explode", "A bomb goes off, and hurts `targets`", \
          FIELD("item", ITEM) FIELD("position", POSITION) FIELD("targets", THINGS)) \
    EVENT(VR_EVENT_REFUSE, "refuse", "A hand cannot take a bomb for `cooldown` more seconds", \
          FIELD("hand", HAND) FIELD("item", ITEM) FIELD("cooldown", FIRST_NUMBER)) \
    EVENT(VR_EVENT_BLOCK, "block", "A held shield stops an incoming projectile", \
          FIELD("item", ITEM) FIELD("by", OTHER) FIELD("hand", HAND) FIELD("position", POSITION) FIELD("speed", FIRST_NUMBER)) \
    EVENT(VR_EVENT_HIT_TAKEN, "hitTaken", "An incoming projectile reaches the player's `head` or `torso`", \
          FIELD("item", ITEM) FIELD("part", WORD) FIELD("position", POSITION) FIELD("speed", FIRST_NUMBER))

#define VR_WEAPONS_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_LOCKS,         "locks",        VR_SUM, "", "Times that a spear locked a target") \
    MEASURE(VR_MEASURE_BOMBS_REFUSED, "bombsRefused", VR_SUM, "", "Presses for a bomb during the cooldown") \
    MEASURE(VR_MEASURE_BLOCKS,        "blocks",       VR_SUM, "", "Incoming projectiles that a shield stopped") \
    MEASURE(VR_MEASURE_HITS_TAKEN,    "hitsTaken",    VR_SUM, "", "Incoming projectiles that reached the player")

#define VR_WEAPONS_FIELDS(WORD)
/* clang-format on */
