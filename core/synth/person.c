#include "core/synth/person.h"

#include "core/math/random.h"
#include "core/model/limits.h"

/* A first-timer's errors are this many times a champion's. */
#define SKILL_SPAN 10.0

/* Attempts in a round; and the streams that are no model's own. */
enum { ROUND = 10, BIAS_PURPOSE = 1000, ORDER_PURPOSES = 2000, ERROR_PURPOSES = 3000 };

VrBearing vr_bearing_of(Vec3 direction)
{
    return (VrBearing){vr_atan2(direction.x, direction.z),
                       vr_atan2(direction.y, vec3_length(vec3_horizontal(direction)))};
}

Quat vr_bearing_rotation(VrBearing bearing)
{
    return quat_from_euler((Vec3){-bearing.pitch, bearing.yaw, 0});
}

static Pose room_pose(const VrRig *rig)
{
    return (Pose){rig->position, quat_from_yaw(vr_radians(rig->yaw_degrees))};
}

Vec3 vr_room_point(const VrRig *rig, Vec3 world_point)
{
    return vec3_scale(pose_local_point(room_pose(rig), world_point), 1 / rig->scale);
}

Vec3 vr_world_point(const VrRig *rig, Vec3 room_point)
{
    return pose_point(room_pose(rig), vec3_scale(room_point, rig->scale));
}

Vec3 vr_body_point(const VrPerson *person, double yaw, Vec3 heights)
{
    const VrParams *params = person->params;
    Pose feet = {{params->player_x, 0, params->player_z}, quat_from_yaw(yaw)};
    return pose_point(feet, vec3_scale(heights, params->player_height));
}

Vec3 vr_eyes(const VrPerson *person)
{
    return vr_body_point(person, 0, (Vec3){0, VR_EYE_HEIGHT, 0});
}

Pose vr_head_pose(const VrPerson *person, VrBearing gaze)
{
    gaze.pitch -= vr_radians(person->params->player_head_tilt);
    return (Pose){vr_eyes(person), vr_bearing_rotation(gaze)};
}

Pose vr_resting_hand(const VrPerson *person, VrDevice hand, double yaw)
{
    return (Pose){vr_body_point(person, yaw, (Vec3){0.13 * vr_side_of(hand), 0.68, 0.15}),
                  quat_from_yaw(yaw)};
}

static double next_beat(double time, double rate)
{
    return ceil((time - VR_TIME_SLACK) * rate) / rate;
}

double vr_next_sample_time(const VrPerson *person, double time)
{
    return next_beat(time, person->params->player_rate);
}

double vr_next_tick_time(const VrPerson *person, double time)
{
    return next_beat(time, person->params->physics_rate);
}

/* Tukey's lambda distribution, which is within 1% of the normal one up to 2.5 deviations, and ends
 * at 4.9. */
static double normal_quantile(double share)
{
    return 4.91 * (vr_pow(share, 0.14) - vr_pow(1 - share, 0.14));
}

/* The attempt's place when its round is shuffled. */
static int rank_in_round(const VrPerson *person, int attempt, int purpose)
{
    VrRandom random = vr_random_stream(person->seed, attempt / ROUND, ORDER_PURPOSES + purpose);
    uint64_t lots[ROUND];
    for (int i = 0; i < ROUND; i++) {
        lots[i] = vr_random_bits(&random);
    }
    int rank = 0;
    for (int i = 0; i < ROUND; i++) {
        rank += lots[i] < lots[attempt % ROUND];
    }
    return rank;
}

/* Each round has one error from each tenth of the distribution. So a short track is centred on what
 * the player aimed for, as that of a person who corrects a drift would be. */
double vr_error(const VrPerson *person, int attempt, int purpose)
{
    VrRandom random = vr_random_stream(person->seed, attempt, ERROR_PURPOSES + purpose);
    double rank = rank_in_round(person, attempt, purpose);
    return normal_quantile(vr_random_uniform(&random, rank, rank + 1) / ROUND) *
           vr_pow(SKILL_SPAN, 0.5 - person->params->player_skill);
}

VrBearing vr_unsteady(const VrPerson *person, VrBearing bearing, VrScatter scatter, int attempt,
                      int purpose)
{
    const VrParams *params = person->params;
    bearing.yaw += vr_radians(scatter.right) * params->player_spread_right *
                   vr_error(person, attempt, purpose);
    bearing.pitch +=
        vr_radians(scatter.up) * params->player_spread_up * vr_error(person, attempt, purpose + 1);
    return bearing;
}

VrBearing vr_bias(const VrPerson *person)
{
    const VrParams *params = person->params;
    VrRandom random = vr_random_stream(person->seed, 0, BIAS_PURPOSE);
    SinCos way = vr_sincos(vr_random_uniform(&random, 0, 2 * VR_PI));
    return (VrBearing){
        vr_radians(params->player_bias_right + params->player_personal_bias * way.cos),
        vr_radians(params->player_bias_up + params->player_personal_bias * way.sin)};
}

void vr_key_hold(VrKeyframes *keys, VrDevice device, double start, double end, Pose pose)
{
    vr_key_pose(keys, device, start, pose, VR_SMOOTH);
    vr_key_pose(keys, device, end, pose, VR_SUDDEN);
}
