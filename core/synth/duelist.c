/* A duelist swings the blade across each bolt's way, forehand and backhand in turn. */
#include "core/player/devices.h"
#include "core/synth/bolts.h"
#include "core/synth/models.h"

#include <stdlib.h>

/* Standard deviations at middling skill. */
#define TIMING_ERROR 0.035 /* s */
#define PLACE_ERROR 0.06   /* m */
enum { TIMING, ACROSS, ALONG };

#define REACTION_TIME 0.2  /* s, from a shot to the start of the swing */
#define TURNING_TIME 0.08  /* s, between two swings */
#define HURRIED_SHARE 0.5  /* of player.swingTime, in the quickest swing */
#define HOPELESS_DELAY 0.2 /* s; no swing is made that would be later */

#define SWING_ANGLE 50.0 /* deg to each side */
#define SWING_WAY 0.2    /* m that the hand goes to each side */
#define CHEST_HEIGHT 0.8 /* in heights */
#define BLADE_LEAN 25.0  /* deg toward the shooter */
#define BLADE_SHARE 0.55 /* of the first metre of the blade: where it meets a bolt */

typedef struct {
    const VrPerson *person;
    double free_from; /* the earliest start of the next swing */
    double side;      /* on which it starts */
} Duelist;

/* The trail catches what comes a little after the blade, so it pays to be early by half of it. */
static double lead_for_trail(const VrParams *params)
{
    int steps = params->saber_trail_samples > 0 ? params->saber_trail_samples - 1 : 0;
    double span = (steps - steps % params->saber_trail_stride) / params->player_rate;
    return vr_min(span / 2, params->player_swing_time / 5);
}

/* Where the blade is to cross, facing the shooter. */
static Pose crossing_of(const VrPerson *person, const VrThreat *bolt, int attempt)
{
    const VrParams *params = person->params;
    VrBearing bias = vr_bias(person);
    double across = params->player_spread_right * PLACE_ERROR * vr_error(person, attempt, ACROSS);
    double along = params->player_spread_up * PLACE_ERROR * vr_error(person, attempt, ALONG);
    Vec3 off = {across + bias.yaw * VR_GUARD_DISTANCE, along + bias.pitch * VR_GUARD_DISTANCE, 0};
    Pose crossing = {bolt->point, vr_bearing_rotation(bolt->source)};
    return (Pose){pose_point(crossing, vec3_limit(off, VR_GUARD_DISTANCE)), crossing.rotation};
}

/* `side` goes from -1 to 1 through a swing; at 0 the blade is upright, on the crossing. */
static Pose hand_in_swing(const VrPerson *person, Pose crossing, double side)
{
    Quat upright = quat_exp((Vec3){vr_radians(BLADE_LEAN - 90), 0, 0});
    Quat roll = quat_exp((Vec3){0, 0, -side * vr_radians(SWING_ANGLE)});
    Vec3 hilt =
        vec3_scale(quat_forward(upright), -BLADE_SHARE * vr_min(person->params->saber_length, 1));
    hilt.x += side * SWING_WAY;
    return pose_compose(crossing, (Pose){hilt, quat_multiply(roll, upright)});
}

static void face(const VrPerson *person, VrKeyframes *keys, const VrThreat *bolt, double time)
{
    VrDevice idle = vr_other_hand(person->weapon->held_by);
    vr_key_pose(keys, idle, time, vr_resting_hand(person, idle, bolt->source.yaw), VR_SMOOTH);
    vr_key_pose(keys, VR_HEAD, time, vr_head_pose(person, bolt->source), VR_SMOOTH);
}

static void parry(Duelist *duelist, VrKeyframes *keys, const VrThreat *bolt, int attempt)
{
    const VrPerson *person = duelist->person;
    const VrParams *params = person->params;
    double middle = bolt->arrival - lead_for_trail(params) + params->player_lateness +
                    TIMING_ERROR * vr_error(person, attempt, TIMING);
    double earliest = vr_max(duelist->free_from, bolt->fired + REACTION_TIME);
    double duration = vr_clamp(2 * (middle - earliest), HURRIED_SHARE * params->player_swing_time,
                               params->player_swing_time);
    double start = vr_max(middle - duration / 2, earliest);
    if (start + duration / 2 > middle + HOPELESS_DELAY) {
        return;
    }
    VrDevice hand = person->weapon->held_by;
    Pose crossing = crossing_of(person, bolt, attempt);
    vr_key_pose(keys, hand, start, hand_in_swing(person, crossing, duelist->side), VR_SMOOTH);
    duelist->side = -duelist->side;
    vr_key_pose(keys, hand, start + duration, hand_in_swing(person, crossing, duelist->side),
                VR_SMOOTH);
    duelist->free_from = start + duration + TURNING_TIME;
    face(person, keys, bolt, start);
}

/* A bolt that is too quick to react to can only be awaited, with the blade before the chest. */
static void block(Duelist *duelist, VrKeyframes *keys, VrThreat bolt, int attempt)
{
    const VrPerson *person = duelist->person;
    if (duelist->free_from + person->params->player_swing_time / 2 > bolt.fired) {
        return;
    }
    Pose chest = {vr_body_point(person, 0, (Vec3){0, CHEST_HEIGHT, 0}),
                  vr_bearing_rotation(bolt.source)};
    bolt.point = pose_point(chest, (Vec3){0, 0, VR_GUARD_DISTANCE});
    duelist->free_from = bolt.arrival + TURNING_TIME;
    vr_key_hold(keys, person->weapon->held_by, bolt.fired, duelist->free_from,
                hand_in_swing(person, crossing_of(person, &bolt, attempt), 0));
    face(person, keys, &bolt, bolt.fired);
}

static bool is_too_quick(const VrParams *params, const VrThreat *bolt)
{
    return bolt->arrival - bolt->fired <
           REACTION_TIME + HURRIED_SHARE * params->player_swing_time / 2;
}

static void stand_ready(const VrPerson *person, VrKeyframes *keys)
{
    VrDevice hand = person->weapon->held_by;
    Pose guard = {vr_body_point(person, 0, (Vec3){0, CHEST_HEIGHT, 0.35}), QUAT_IDENTITY};
    vr_key_pose(keys, hand, 0, hand_in_swing(person, guard, 0), VR_SMOOTH);
    vr_key_pose(keys, vr_other_hand(hand), 0, vr_resting_hand(person, vr_other_hand(hand), 0),
                VR_SMOOTH);
    vr_key_pose(keys, VR_HEAD, 0, vr_head_pose(person, (VrBearing){0, 0}), VR_SMOOTH);
    if (!person->weapon->lit) {
        vr_key_press(keys, hand, person->params->saber_button, 0, REACTION_TIME);
    }
}

static void perform(const VrPerson *person, VrKeyframes *keys)
{
    stand_ready(person, keys);
    Duelist duelist = {.person = person, .side = vr_side_of(person->weapon->held_by)};
    VrThreats bolts = vr_incoming_bolts(person);
    for (size_t i = 0; i < bolts.count; i++) {
        if (is_too_quick(person->params, &bolts.at[i])) {
            block(&duelist, keys, bolts.at[i], (int)i);
        } else {
            parry(&duelist, keys, &bolts.at[i], (int)i);
        }
    }
    free(bolts.at);
}

static bool is_saber(VrKind kind)
{
    return kind == VR_KIND_SABER;
}

const VrModelOfPlayer vr_duelist = {
    is_saber,
    "a duelist needs a saber; add to \"items\": "
    "{\"id\": \"saber\", \"kind\": \"saber\", \"heldBy\": \"right\", \"lit\": true}",
    perform,
};
