/* An item as it is now. Change its motion only through physics/items.h. */
#pragma once

#include "core/model/attempt.h"
#include "core/model/handle.h"
#include "core/model/states/force.h"
#include "core/model/states/saber.h"
#include "core/model/states/table.h"
#include "core/model/states/weapons.h"

#define VR_MOTION_WORDS(WORD) \
    WORD(VR_UNUSED, "unused") \
    WORD(VR_HELD, "held") \
    WORD(VR_FLYING, "flying") \
    WORD(VR_TOUCHING, "touching") WORD(VR_ASLEEP, "asleep") WORD(VR_STUCK, "stuck")
typedef enum { VR_MOTION_WORDS(VR_WORD_ENUMERATOR) } VrMotion;

/* All that free flight changes, rotation aside. */
typedef struct {
    Vec3 position, velocity;
} VrFlight;

typedef struct {
    VrAttempt result;  /* its number is 0 unless the attempt is open */
    double start_time; /* the tick boundary at which the flight began */
    int nearest_target;

    /* The flight is free from here to the intended target's plane. */
    VrFlight free_flight;
    double free_flight_time;
} VrOpenAttempt;

typedef struct {
    VrMotion motion;
    uint32_t generation;
    VrThing name;
    VrKind kind;
    int spec; /* into the scene's items; VR_NONE if a mechanic made it */

    VrShape shape; /* already scaled */
    double scale;
    double mass;

    Pose pose;
    Velocity velocity;
    Pose previous_pose; /* at the start of the tick */
    Vec3 previous_velocity;

    VrDevice holder;
    VrDevice thrower;
    bool chasing;    /* it is driven by velocity: solid and weightless, and it never sleeps */
    bool live;       /* it was let go or launched, and has met nothing since */
    bool nose_first; /* flight turns it along its velocity */

    int64_t first_tick;   /* physics leaves it alone before this tick */
    int64_t stopped_tick; /* when a sweep last cut its step short */
    int64_t spent_tick;   /* when it stuck as a projectile; 0 if it has not */
    int still_ticks;
    Velocity steady_velocity; /* without the jitter of a pile; kept up only in one */
    double expiry;            /* when it is removed; may be INFINITY */

    /* When a mechanic last turned it within a tick. Its way in that tick begins there. */
    int64_t turned_tick;
    double turned_fraction;

    /* One lasting contact is one impact. */
    VrThing last_struck;
    int64_t last_struck_tick;

    VrOpenAttempt attempt;
    VrHoming homing;
    VrLodging lodging;
    VrBlade blade;
    VrBolt bolt;
    VrForceHold force_hold;
    VrPiece piece;
} VrItem;

static inline bool vr_is_moving(const VrItem *item)
{
    return item->motion == VR_FLYING || item->motion == VR_TOUCHING;
}

/* Whether it is a body that others collide with. */
static inline bool vr_is_solid(const VrItem *item)
{
    return (vr_is_moving(item) || item->motion == VR_ASLEEP) &&
           (item->chasing || vr_kinds[item->kind].landing == VR_TUMBLES);
}

/* Then its `pose` may be out of date: see player/lodging.h. */
static inline bool vr_is_in_walker(const VrItem *item)
{
    return item->spent_tick != 0 && item->lodging.kind == VR_HOST_WALKER;
}

static inline bool vr_is_follower(const VrItem *item)
{
    return item->name.class == VR_THING_FOLLOWER;
}

static inline Vec3 vr_point_velocity(const VrItem *item, Vec3 point)
{
    return velocity_at(item->velocity, vec3_sub(point, item->pose.position));
}
