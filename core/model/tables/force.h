/* Parameters, events, measures and frame fields of the force powers. */
#pragma once

#include "core/model/track.h"

/* clang-format off */
#define VR_FORCE_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    FLAG(force_enabled,          "force.enabled",      false, "Empty hands can push and grab from afar") \
    CHOICE(force_push_button,    "force.pushButton",   VR_TRIGGER, VR_BUTTON_WORDS, "The hand's way while this is down aims a push") \
    CHOICE(force_grab_button,    "force.grabButton",   VR_GRIP, VR_BUTTON_WORDS, "The button that holds bodies from afar") \
    NUMBER(force_range,          "force.range",        5,    0.001, 1000, "m",   "The length of the box that a push or a grab acts in") \
    NUMBER(force_width,          "force.width",        2,    0.001, 1000, "m",   "The width of that box") \
    NUMBER(force_height,         "force.height",       3,    0.001, 1000, "m",   "The height of that box") \
    NUMBER(force_push_travel,    "force.pushTravel",   0.02, 1e-6, 10,    "m",   "A shorter way of the hand pushes nothing") \
    NUMBER(force_push_base,      "force.pushBase",     6,    0, 10000,    "m/s", "The impulse of a push for each kilogram of a body") \
    NUMBER(force_push_max,       "force.pushMax",      60,   0, 1e9,      "N s", "The greatest impulse that one body gets") \
    NUMBER(force_grab_rate,      "force.grabRate",     12,   0, 10000,    "1/s", "How fast a grabbed body of no mass makes good its lag") \
    NUMBER(force_grab_mass,      "force.grabMass",     10,   1e-6, 1e9,   "kg",  "A body of this mass does so half as fast") \
    NUMBER(force_grab_max_speed, "force.grabMaxSpeed", 30,   0, 10000,    "m/s", "The fastest that a grabbed body goes")

#define VR_FORCE_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_PUSH, "push", "A force push, and the bodies that it moves", \
          FIELD("hand", HAND) FIELD("position", POSITION) FIELD("direction", VELOCITY) FIELD("items", THINGS)) \
    EVENT(VR_EVENT_FORCE_GRAB, "forceGrab", "A hand takes hold of bodies from afar", \
          FIELD("hand", HAND) FIELD("items", THINGS)) \
    EVENT(VR_EVENT_FORCE_RELEASE, "forceRelease", "It lets them go", \
          FIELD("hand", HAND) FIELD("items", THINGS))

#define VR_FORCE_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_FORCE_PUSHED,  "forcePushed",  VR_SUM, "", "Bodies that a force push moved") \
    MEASURE(VR_MEASURE_FORCE_GRABBED, "forceGrabbed", VR_SUM, "", "Bodies that a force grab took hold of")

#define VR_FORCE_FIELDS(WORD)
/* clang-format on */
