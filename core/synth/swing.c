#include "core/synth/swing.h"

#include "core/player/launch_velocity.h"
#include "core/player/release.h"

/* Lengths are in the player's heights; the forearm's reaches to the middle of the hand. */
#define UPPER_ARM 0.186
#define FOREARM 0.19
#define SHOULDER_OFFSET 0.12

/* The joints move together. Each has a place in the middle of the stroke, and a way that it covers
 * in a full one. Angles are radians forward from upright. */
#define TRUNK_WAY 0.24
#define UPPER_ARM_MIDDLE 0.6
#define UPPER_ARM_WAY 1.5
#define FOREARM_MIDDLE (-0.28)
#define FOREARM_WAY 2.8

/* How far the hand would go in a full stroke at its pace in the middle. */
#define HAND_WAY 0.98

/* A gentler throw is both shorter and slower than a full stroke. */
#define FULL_STROKE_TIME 0.25
#define LONGEST_STROKE_TIME 0.6
#define LONGEST_LATENESS 0.15

/* A minimum-jerk motion's top speed, over its mean. */
#define PEAK_RATIO 1.875

typedef struct {
    Pose frame; /* at the shoulder, along the swing's bearing */
    double height;
    double extent; /* as a share of a full stroke */
    double start, duration;
} Stroke;

static Stroke plan_stroke(const VrPerson *person, const VrArmSwing *swing, double release_time)
{
    double height = person->params->player_height;
    double time_if_full = PEAK_RATIO * HAND_WAY * height / swing->speed;
    double duration =
        vr_min(vr_min(time_if_full, sqrt(time_if_full * FULL_STROKE_TIME)), LONGEST_STROKE_TIME);
    double lateness = vr_clamp(swing->lateness, -LONGEST_LATENESS, LONGEST_LATENESS);
    Vec3 shoulder = {SHOULDER_OFFSET * vr_side_of(person->weapon->held_by), VR_SHOULDER_HEIGHT, 0};
    return (Stroke){.frame = {vr_body_point(person, swing->bearing.yaw, shoulder),
                              vr_bearing_rotation(swing->bearing)},
                    .height = height,
                    .extent = duration / time_if_full,
                    .start = release_time - lateness - swing->release_share * duration,
                    .duration = duration};
}

static Pose hand_at(const Stroke *stroke, double time)
{
    double elapsed = vr_ramp(time, stroke->start, stroke->start + stroke->duration);
    double progress = (vr_smootherstep(elapsed) - 0.5) * stroke->extent;
    double forearm_angle = FOREARM_MIDDLE + FOREARM_WAY * progress;
    SinCos upper_arm = vr_sincos(UPPER_ARM_MIDDLE + UPPER_ARM_WAY * progress);
    SinCos forearm = vr_sincos(forearm_angle);
    Vec3 hand = {0, UPPER_ARM * upper_arm.cos + FOREARM * forearm.cos,
                 TRUNK_WAY * progress + UPPER_ARM * upper_arm.sin + FOREARM * forearm.sin};
    return pose_compose(stroke->frame, (Pose){vec3_scale(hand, stroke->height),
                                              quat_exp((Vec3){forearm_angle, 0, 0})});
}

/* The stroke has a key at every sample. */
static void key_until(const VrPerson *person, VrKeyframes *keys, const VrArmSwing *swing,
                      double release_time, double last_time)
{
    VrDevice hand = person->weapon->held_by;
    Stroke stroke = plan_stroke(person, swing, release_time);
    double rest_time = vr_next_sample_time(person, release_time - VR_WIND_UP_TIME);
    vr_key_pose(keys, hand, rest_time, vr_resting_hand(person, hand, swing->bearing.yaw),
                VR_SMOOTH);
    vr_key_press(keys, hand, person->params->grab_button, rest_time, release_time);
    int64_t first = (int64_t)floor(stroke.start * keys->rate);
    int64_t last = (int64_t)ceil(vr_min(stroke.start + stroke.duration, last_time) * keys->rate);
    for (int64_t sample = first; sample <= last; sample++) {
        double time = (double)sample / keys->rate;
        vr_key_pose(keys, hand, time, hand_at(&stroke, time),
                    sample == first ? VR_SMOOTH : VR_SUDDEN);
    }
}

void vr_key_swing(const VrPerson *person, VrKeyframes *keys, const VrArmSwing *swing,
                  double release_time)
{
    key_until(person, keys, swing, release_time, INFINITY);
}

/* An item that swims after the hand is let go short of it. */
static Vec3 item_at_release(const VrParams *params, const VrTrack *track, const VrHold *hold,
                            double mass)
{
    const Pose *hand = track->devices[hold->hand].poses;
    if (params->grab_follow == VR_FOLLOW_SNAP) {
        return pose_point(hand[hold->release], hold->grip.position);
    }
    double share = -vr_expm1(-params->grab_follow_rate / mass / params->player_rate);
    Vec3 item = pose_point(hand[0], hold->grip.position);
    for (size_t sample = 1; sample < hold->release; sample++) {
        item = vec3_lerp(item, pose_point(hand[sample], hold->grip.position), share);
    }
    return pose_point(hand[hold->release], pose_local_point(hand[hold->release - 1], item));
}

VrLaunch vr_rehearse_swing(const VrPerson *person, const VrArmSwing *swing)
{
    const VrParams *params = person->params;
    const VrItemSpec *item = person->weapon;
    double release_time = vr_next_sample_time(person, VR_WIND_UP_TIME);
    VrKeyframes keys = vr_keyframes(params->player_rate);
    key_until(person, &keys, swing, release_time, release_time);
    VrTrack *track = vr_keyframes_finish(&keys);
    VrHold hold = {.hand = item->held_by,
                   .grip = item->grip,
                   .release = vr_track_sample_at(track, release_time)};
    Velocity estimate = vr_estimate_release(params, track, &hold).velocity;
    double mass = item->mass > 0 ? item->mass : params->kinds[item->kind].mass;
    Vec3 position = item_at_release(params, track, &hold, mass);
    vr_track_free(track);
    return (VrLaunch){
        {position, vr_throw_velocity(params, item->kind, mass, estimate, NULL).linear},
        vec3_length(estimate.linear)};
}
