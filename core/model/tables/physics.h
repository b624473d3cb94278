/* Parameters, events and measures of the tick, of bodies and of hits. */
#pragma once

#include "core/model/words.h"

/* clang-format off */
#define VR_FLIGHT_WORDS(WORD) \
    WORD(VR_FLIGHT_UNITY, "unity") WORD(VR_FLIGHT_GODOT, "godot") WORD(VR_FLIGHT_UNREAL, "unreal") WORD(VR_FLIGHT_EXACT, "exact")
enum { VR_FLIGHT_WORDS(VR_WORD_ENUMERATOR) };

#define VR_PHYSICS_PARAMS(NUMBER, COUNT, FLAG, CHOICE) \
    NUMBER(physics_rate,              "physics.rate",            90,   1, 10000, "Hz",    "Ticks per second") \
    NUMBER(physics_gravity,           "physics.gravity",         9.81, 0, 1000,  "m/s^2", "Downward acceleration") \
    CHOICE(physics_flight,            "physics.flight",          VR_FLIGHT_UNITY, VR_FLIGHT_WORDS, "Whose formula moves a thing in free flight") \
    NUMBER(physics_max_flight,        "physics.maxFlight",       30,   0.01, 3600, "s",   "An attempt that has met nothing by then is a miss") \
    NUMBER(physics_max_angular_speed, "physics.maxAngularSpeed", 0,    0, 10000, "rad/s", "The engine's cap on spin; 0 is none") \
    NUMBER(physics_rolling_friction,  "physics.rollingFriction", 0.1,  0, 10,    "",      "Torque against a rolling thing, as a share of weight times radius") \
    NUMBER(physics_bounce_speed,      "physics.bounceSpeed",     0.5,  0, 100,   "m/s",   "Slower contacts do not bounce") \
    NUMBER(physics_separation_speed,  "physics.separationSpeed", 0.5,  0.001, 100, "m/s", "The fastest that overlapping things are pushed apart") \
    NUMBER(physics_sleep_speed,       "physics.sleepSpeed",      0.05, 0, 10,    "m/s",   "A body is still below this speed") \
    NUMBER(physics_sleep_spin,        "physics.sleepSpin",       0.2,  0, 100,   "rad/s", "A body is still below this spin") \
    NUMBER(physics_sleep_time,        "physics.sleepTime",       0.5,  0.01, 3600, "s",   "A body sleeps after being still for this long") \
    NUMBER(impact_min_speed,          "impact.minSpeed",         0.5,  0, 1000,  "m/s",   "A body's slower contacts are not reported") \
    NUMBER(impact_loud_speed,         "impact.loudSpeed",        3,    0, 1000,  "m/s",   "The normal sound is at full volume here, and the heavy one begins") \
    NUMBER(impact_heavy_speed,        "impact.heavySpeed",       8,    0, 1000,  "m/s",   "From here on only the heavy sound plays") \
    COUNT(items_max_spent,            "items.maxSpent",          256,  0, 100000,         "Spent projectiles that are kept; beyond that the oldest goes") \
    NUMBER(arrow_radius,              "arrow.radius",            0.005, 1e-5, 10, "m",    "An arrow strikes as a sphere of this radius") \
    NUMBER(spear_length,              "spear.length",            1.8,  0.01, 100, "m",    "A spear strikes with its tip, half of this ahead of its centre") \
    NUMBER(track_max_speed,           "track.maxSpeed",          50,   0.1, 100000, "m/s", "A faster step between two samples is lost tracking")

/* `saber.bounce` is that of a bolt off the blade. */
#define VR_BOUNCE_KEY(kind, name) ((kind) == VR_KIND_SABER ? "saber.hiltBounce" : name ".bounce")

/* Each becomes KIND.key for every kind. */
#define VR_KIND_PARAMS(NUMBER, kind, name, default_mass) \
    NUMBER(kinds[kind].mass,         name ".mass",        default_mass, 1e-6, 1e6, "kg", "Mass, unless the item gives its own") \
    NUMBER(kinds[kind].drag,         name ".drag",        0,    0, 1000, "1/s", "Linear damping") \
    NUMBER(kinds[kind].angular_drag, name ".angularDrag", 0.05, 0, 1000, "1/s", "Angular damping") \
    NUMBER(kinds[kind].friction,     name ".friction",    0.6,  0, 100,  "",    "Coefficient of friction; two items use their mean") \
    NUMBER(kinds[kind].bounce,       VR_BOUNCE_KEY(kind, name), 0,    0, 1,    "",    "Share of speed kept in a bounce; two items use their mean") \
    NUMBER(kinds[kind].damage,       name ".damage",      1,    0, 1e6,  "",    "Health that one hit takes from a target") \
    NUMBER(kinds[kind].throw_scale,  name ".throwScale",  1,    0, 100,  "",    "Multiplies the speed of a throw")

#define VR_PHYSICS_EVENTS(EVENT, FIELD) \
    EVENT(VR_EVENT_LAUNCH, "launch", "A projectile that no hand threw starts", \
          FIELD("item", ITEM) FIELD("position", POSITION) FIELD("velocity", VELOCITY) FIELD("attempt", ATTEMPT)) \
    EVENT(VR_EVENT_HIT, "hit", "A target is struck", \
          FIELD("item", ITEM) FIELD("target", OTHER) FIELD("position", POSITION) FIELD("speed", FIRST_NUMBER) FIELD("hand", HAND) FIELD("attempt", ATTEMPT)) \
    EVENT(VR_EVENT_KILL, "kill", "A target's health is used up", \
          FIELD("target", OTHER)) \
    EVENT(VR_EVENT_IMPACT, "impact", "An item meets something other than as a hit", \
          FIELD("item", ITEM) FIELD("other", OTHER) FIELD("position", POSITION) FIELD("speed", FIRST_NUMBER) FIELD("surface", WORD) \
          FIELD("normalVolume", SECOND_NUMBER) FIELD("heavyVolume", THIRD_NUMBER)) \
    EVENT(VR_EVENT_TRACKING, "tracking", "A device is `lost` or `found`, or `jumped` faster than track.maxSpeed", \
          FIELD("device", OTHER) FIELD("tracking", WORD))

#define VR_PHYSICS_MEASURES(MEASURE) \
    MEASURE(VR_MEASURE_AWAKE_BODIES,    "awakeBodiesMean", VR_MEAN, "", "Things that physics moved, per tick") \
    MEASURE(VR_MEASURE_DAMAGE,          "damage",          VR_SUM,  "", "Damage dealt to targets") \
    MEASURE(VR_MEASURE_TRACKING_GAPS,   "trackingGaps",    VR_SUM,  "", "Times that a device was lost or jumped") \
    MEASURE(VR_MEASURE_SOLVER_FAILURES, "solverFailures",  VR_SUM,  "", "Steps that ODE's exact solver gave up on, and its iterative one redid")
/* clang-format on */
