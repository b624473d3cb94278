#include "core/synth/curves.h"

#include "core/model/limits.h"

/* The keys around a time. Where the value stands still, they are the same key. */
typedef struct {
    const VrKey *from, *to;
    double elapsed; /* from 0 to 1 */
    double eased;
} Segment;

/* The search starts at `from`, which is no later than the answer. */
static inline Segment segment_at(const VrKeys *keys, const VrKey *from, double time)
{
    const VrKey *last = &keys->at[keys->count - 1];
    while (from < last && from[1].time <= time + VR_TIME_SLACK) {
        from++;
    }
    const VrKey *to = from + 1;
    if (from == last || time <= from->time || to->easing == VR_SUDDEN) {
        return (Segment){from, from, 0, 0};
    }
    double elapsed = vr_ramp(time, from->time, to->time);
    return (Segment){from, to, elapsed,
                     to->easing == VR_SMOOTH ? vr_smootherstep(elapsed) : elapsed};
}

/* What a unit of velocity at one end adds to a minimum-jerk path, at this share of the way on. */
static double drift(double share)
{
    double rest = 1 - share;
    return share * rest * rest * rest * (1 + 3 * share);
}

static Vec3 position_in(Segment segment)
{
    const VrKey *from = segment.from;
    const VrKey *to = segment.to;
    Vec3 position = vec3_lerp(from->pose.position, to->pose.position, segment.eased);
    if (to->easing != VR_SMOOTH || !(from->passed || to->passed)) {
        return position;
    }
    double length = to->time - from->time;
    position = vec3_add_scaled(position, from->velocity, length * drift(segment.elapsed));
    return vec3_add_scaled(position, to->velocity, -length * drift(1 - segment.elapsed));
}

static void sample_positions(const VrKeys *keys, const double *times, size_t count, Pose *poses)
{
    Segment segment = {.from = keys->at};
    for (size_t i = 0; i < count; i++) {
        segment = segment_at(keys, segment.from, times[i]);
        poses[i].position = position_in(segment);
    }
}

/* This is quat_slerp, with the turn worked out once for each segment. */
static void sample_rotations(const VrKeys *keys, const double *times, size_t count, Pose *poses)
{
    Segment segment = {.from = keys->at};
    const VrKey *turned_to = NULL;
    Vec3 turn = VEC3_ZERO;
    for (size_t i = 0; i < count; i++) {
        segment = segment_at(keys, segment.from, times[i]);
        if (segment.eased <= 0 || segment.eased >= 1) {
            poses[i].rotation = (segment.eased <= 0 ? segment.from : segment.to)->pose.rotation;
            continue;
        }
        Quat start = segment.from->pose.rotation;
        if (segment.to != turned_to) {
            turned_to = segment.to;
            turn = quat_log(quat_between(start, turned_to->pose.rotation));
        }
        poses[i].rotation = quat_multiply(quat_exp(vec3_scale(turn, segment.eased)), start);
    }
}

void vr_sample_poses(const VrKeys *positions, const VrKeys *rotations, const double *times,
                     size_t count, Pose *poses)
{
    VrKeys identity = {.at = &(VrKey){.pose = POSE_IDENTITY}, .count = 1};
    sample_positions(positions->count ? positions : &identity, times, count, poses);
    sample_rotations(rotations->count ? rotations : &identity, times, count, poses);
}

void vr_sample_rigs(const VrKeys *keys, const double *times, size_t count, VrRig *rigs)
{
    Segment segment = {.from = keys->at};
    for (size_t i = 0; i < count; i++) {
        segment = segment_at(keys, segment.from, times[i]);
        const VrRig *from = &segment.from->rig;
        const VrRig *to = &segment.to->rig;
        rigs[i] = (VrRig){vec3_lerp(from->position, to->position, segment.eased),
                          vr_lerp(from->yaw_degrees, to->yaw_degrees, segment.eased),
                          vr_lerp(from->scale, to->scale, segment.eased)};
    }
}
