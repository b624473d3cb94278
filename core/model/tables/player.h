/* Parameters of the synthetic players. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_PLAYER_MODEL_WORDS(WORD) WORD(VR_THROWER, "thrower") WORD(VR_ARCHER, "archer") WORD(VR_DUELIST, "duelist")
typedef enum { VR_PLAYER_MODEL_WORDS(VR_WORD_ENUMERATOR) } VrPlayerModel;

#define VR_PLAYER_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    NUMBER(player_skill,         "player.skill",        0.5,  0, 1,      "",    "From a first-timer at 0 to a champion at 1; each quarter nearly halves a synthetic player's errors") \
    COUNT(player_seed,           "player.seed",         1,    0, 2147483647,    "Another seed gives other people, who make other errors") \
    FLAG(player_adapt,           "player.adapt",        true,                   "The player aims for the settings in force; otherwise for the default ones") \
    NUMBER(player_speed,         "player.speed",        7,    0.1, 100,  "m/s", "The hand speed that a thrower finds comfortable") \
    NUMBER(player_max_speed,     "player.maxSpeed",     14,   0.5, 30,   "m/s", "The fastest that a thrower means to swing") \
    NUMBER(player_draw,          "player.draw",         0.6,  0.05, 0.9, "m",   "How far an archer likes to draw") \
    NUMBER(player_swing_time,    "player.swingTime",    0.4,  0.1, 2,    "s",   "How long a duelist's swing takes, unless it is hurried") \
    NUMBER(player_spread_right,  "player.spreadRight",  1,    0, 100,    "",    "Multiplies the errors that scatter attempts sideways") \
    NUMBER(player_spread_up,     "player.spreadUp",     1,    0, 100,    "",    "Multiplies the errors that scatter attempts up and down") \
    NUMBER(player_bias_right,    "player.biasRight",    0,    -80, 80,   "deg", "How far to the right of the target the player aims") \
    NUMBER(player_bias_up,       "player.biasUp",       0,    -80, 80,   "deg", "How far above the target the player aims") \
    NUMBER(player_personal_bias, "player.personalBias", 0.15, 0, 30,     "deg", "A further bias, in a direction that is each player's own") \
    NUMBER(player_lateness,      "player.lateness",     0,    -0.1, 0.1, "s",   "How much later than intended a thrower lets go or a duelist swings, on average") \
    NUMBER(player_head_tilt,     "player.headTilt",     0,    -60, 60,   "deg", "How far the head points below where the player means it to") \
    NUMBER(player_tremor,        "player.tremor",       0.0003, 0, 0.01, "m",   "The shake of a hand along each axis, as a root mean square") \
    NUMBER(player_height,        "player.height",       1.72, 0.8, 2.5,  "m",   "The player's height, which the arms follow") \
    NUMBER(player_x,             "player.x",            0,    -1e4, 1e4, "m",   "Where in the room the player stands") \
    NUMBER(player_z,             "player.z",            0,    -1e4, 1e4, "m",   "Where in the room the player stands") \
    NUMBER(player_interval,      "player.interval",     2,    1.8, 600,  "s",   "The time from one throw or shot to the next") \
    NUMBER(player_rate,          "player.rate",         90,   30, 1000,  "Hz",  "Samples per second in a synthetic track")
/* clang-format on */
