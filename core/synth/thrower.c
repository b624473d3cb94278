/* A thrower first learns how hard the game throws for each effort. For every attempt they then pick
 * an effort, rehearse until the swing would hit, and make it with errors. */
#include "core/player/devices.h"
#include "core/synth/aiming.h"
#include "core/synth/models.h"
#include "core/synth/swing.h"

/* Standard deviations, at middling skill and the reference speed. */
#define YAW_ERROR 1.8      /* deg */
#define PITCH_ERROR 1.0    /* deg */
#define SPEED_ERROR 0.03   /* as a share */
#define TIMING_ERROR 0.002 /* s */
#define GAZE_ERROR ((VrScatter){1, 1})
enum { YAW, PITCH, SPEED, TIMING, GAZE_YAW, GAZE_PITCH };

/* At the reference speed, this share of an error is due to effort, and it grows in proportion. */
#define EFFORT_SHARE 0.4
#define REFERENCE_SPEED 7.0 /* m/s */

#define SLOWEST_SWING 0.4    /* m/s */
#define OVERSHOOT 1.3        /* the most that an error takes the hand beyond player.maxSpeed */
#define RANGE_MARGIN 1.08    /* over the launch speed that barely gets there */
#define DROP_MARGIN 1.5      /* over throw.minSpeed */
#define WORTHWHILE_GAIN 1.05 /* in launch speed, for which to let go later */
#define RECOVERY_TIME 0.8    /* s */
#define COOLDOWN_MARGIN 0.1  /* s */
enum { EFFORTS = 16, RELEASE_SHARES = 3 };

typedef struct {
    const VrPerson *person;
    double hand_speeds[EFFORTS];
    double launch_speeds[EFFORTS]; /* 0 where the item would only drop */
    VrArmSwing swing;              /* the latest, without errors */
    VrFlight launch;               /* and what it gives */
} Thrower;

static double launch_speed_of(const VrPerson *person, const VrArmSwing *swing)
{
    VrLaunch launch = vr_rehearse_swing(person, swing);
    bool is_throw = launch.estimated_speed >= DROP_MARGIN * person->params->throw_min_speed;
    return is_throw ? vec3_length(launch.flight.velocity) : 0;
}

/* An estimator that looks far back gives more to a release after the hand's peak. */
static VrArmSwing strongest_swing(const VrPerson *person)
{
    VrArmSwing best = {.speed = person->params->player_max_speed, .release_share = 0.5};
    VrArmSwing later = best;
    for (int i = 0; i < RELEASE_SHARES; i++) {
        later.release_share += 0.1;
        if (launch_speed_of(person, &later) > WORTHWHILE_GAIN * launch_speed_of(person, &best)) {
            best = later;
        }
    }
    return best;
}

static Thrower warm_up(const VrPerson *person)
{
    Thrower thrower = {.person = person, .swing = strongest_swing(person)};
    VrArmSwing swing = thrower.swing;
    for (int i = 0; i < EFFORTS; i++) {
        swing.speed = vr_lerp(SLOWEST_SWING, thrower.swing.speed, i / (EFFORTS - 1.0));
        thrower.hand_speeds[i] = swing.speed;
        thrower.launch_speeds[i] = launch_speed_of(person, &swing);
    }
    return thrower;
}

static double hand_speed_for(const Thrower *thrower, double launch_speed)
{
    const double *launch = thrower->launch_speeds;
    int i = 0;
    while (i < EFFORTS - 1 && launch[i] <= launch_speed) {
        i++;
    }
    if (i == 0 || launch[i - 1] == 0) {
        return thrower->hand_speeds[i];
    }
    return vr_lerp(thrower->hand_speeds[i - 1], thrower->hand_speeds[i],
                   vr_ramp(launch_speed, launch[i - 1], launch[i]));
}

/* As hard as it takes; where less than the comfortable speed would do, between the two. */
static double choose_speed(const Thrower *thrower, VrTurn turn)
{
    const VrPerson *person = thrower->person;
    Vec3 gentlest = vr_launch_to_hit(person, turn, person->weapon->kind, vr_eyes(person), 0);
    double needed = hand_speed_for(thrower, RANGE_MARGIN * vec3_length(gentlest));
    return vr_clamp(sqrt(needed * person->params->player_speed), needed,
                    person->params->player_max_speed);
}

static VrFlight rehearse(const VrPerson *person, VrBearing bearing, const void *context)
{
    VrArmSwing swing = *(const VrArmSwing *)context;
    swing.bearing = bearing;
    return vr_rehearse_swing(person, &swing).flight;
}

static void aim(Thrower *thrower, VrTurn turn)
{
    const VrPerson *person = thrower->person;
    VrArmSwing *swing = &thrower->swing;
    swing->speed = choose_speed(thrower, turn);
    VrAim found =
        vr_aim(person, turn, person->weapon->kind, vr_line_of_sight(person, turn), rehearse, swing);
    swing->bearing = found.bearing;
    thrower->launch = found.launch;
}

static VrArmSwing with_errors(const VrPerson *person, VrArmSwing swing, int attempt)
{
    const VrParams *params = person->params;
    double effort = vr_lerp(1, swing.speed / REFERENCE_SPEED, EFFORT_SHARE);
    double right = effort * params->player_spread_right;
    double up = effort * params->player_spread_up;
    swing.bearing.yaw += right * vr_radians(YAW_ERROR) * vr_error(person, attempt, YAW);
    swing.bearing.pitch += up * vr_radians(PITCH_ERROR) * vr_error(person, attempt, PITCH);
    swing.speed =
        vr_clamp(swing.speed * vr_exp(up * SPEED_ERROR * vr_error(person, attempt, SPEED)),
                 SLOWEST_SWING, OVERSHOOT * params->player_max_speed);
    swing.lateness = params->player_lateness +
                     params->player_spread_up * TIMING_ERROR * vr_error(person, attempt, TIMING);
    return swing;
}

/* At the target, unless it is the head that steers the throw. */
static VrBearing gaze_of(const Thrower *thrower, VrTurn turn, int attempt)
{
    const VrPerson *person = thrower->person;
    VrBearing gaze = person->params->throw_aim == VR_THROW_AIM_HEAD
                         ? vr_bearing_of(thrower->launch.velocity)
                         : vr_line_of_sight(person, turn);
    return vr_unsteady(person, gaze, GAZE_ERROR, attempt, GAZE_YAW);
}

static void key_throw(const Thrower *thrower, VrKeyframes *keys, VrTurn turn, int attempt)
{
    const VrPerson *person = thrower->person;
    VrArmSwing swing = with_errors(person, thrower->swing, attempt);
    vr_key_swing(person, keys, &swing, turn.time);
    VrDevice idle = vr_other_hand(person->weapon->held_by);
    Pose idle_pose = vr_resting_hand(person, idle, swing.bearing.yaw);
    Pose head = vr_head_pose(person, gaze_of(thrower, turn, attempt));
    vr_key_hold(keys, idle, turn.time - VR_WIND_UP_TIME / 2, turn.time, idle_pose);
    vr_key_hold(keys, VR_HEAD, turn.time - VR_WIND_UP_TIME / 2, turn.time, head);
}

static double interval_of(const VrPerson *person)
{
    const VrParams *params = person->params;
    double wait = person->weapon->kind == VR_KIND_BOMB ? params->bomb_cooldown : 0;
    return vr_max(params->player_interval, wait + VR_WIND_UP_TIME + COOLDOWN_MARGIN);
}

static void perform(const VrPerson *person, VrKeyframes *keys)
{
    Thrower thrower = warm_up(person);
    VrTurn turn = {.target = VR_NONE};
    for (int attempt = 0; attempt < person->attempts; attempt++) {
        double earliest = attempt ? turn.time + interval_of(person) : VR_FIRST_TURN;
        VrTurn last = turn;
        turn = vr_next_turn(person, last.target, earliest);
        if (!vr_aim_holds(person, last, turn)) {
            aim(&thrower, turn);
        }
        key_throw(&thrower, keys, turn, attempt);
    }
    VrDevice hand = person->weapon->held_by;
    vr_key_pose(keys, hand, turn.time + RECOVERY_TIME,
                vr_resting_hand(person, hand, thrower.swing.bearing.yaw), VR_SMOOTH);
}

static bool can_throw(VrKind kind)
{
    return kind != VR_KIND_BOW && kind != VR_KIND_SHIELD;
}

const VrModelOfPlayer vr_thrower = {
    can_throw,
    "a thrower needs something to throw; add to \"items\": "
    "{\"id\": \"axe\", \"kind\": \"axe\", \"heldBy\": \"right\", \"refill\": true}",
    perform,
};
