/* Meta's RANSACVelocity. The toolkit scores randomly drawn pairs of poses; this scores them all. */
#include "core/player/estimators/estimators.h"

/* A position this near to the one before, in metres, is a repeat. */
#define REPEAT_DISTANCE 1e-5
enum { MAX_CANDIDATES = VR_MAX_RANSAC_POSES * (VR_MAX_RANSAC_POSES - 1) / 2 };

typedef struct {
    Pose pose;
    double time;
} TimedPose;

typedef struct {
    Velocity velocities[MAX_CANDIDATES];
    int count;
} Candidates;

static bool is_first_pose(const VrHistory *history, size_t frame)
{
    return frame <= history->hold.pickup || !vr_history_has_velocity(history, frame);
}

static size_t skip_repeats(const VrHistory *history, size_t frame)
{
    while (!is_first_pose(history, frame) &&
           vec3_distance(vr_item_at(history, frame).position,
                         vr_item_at(history, frame - 1).position) <= REPEAT_DISTANCE) {
        frame = vr_frame_before(history, frame);
    }
    return frame;
}

/* Newest first. Of all that came before a repeat only one pose is kept, under a made-up time. */
static int collect_poses(const VrParams *params, const VrHistory *history, TimedPose *poses)
{
    size_t frame = skip_repeats(history, history->hold.release);
    poses[0] = (TimedPose){vr_item_at(history, frame), vr_frame_time(history, frame)};
    int count = 1;
    while (count < params->ransac_poses && !is_first_pose(history, frame)) {
        size_t previous = vr_frame_before(history, frame);
        size_t moved = skip_repeats(history, previous);
        Pose pose = vr_item_at(history, moved);
        if (moved != previous) {
            double distance = vec3_distance(pose.position, poses[count - 1].pose.position);
            double lead =
                vr_max(vr_frame_length(history, frame), distance / params->ransac_resume_speed);
            poses[count] = (TimedPose){pose, vr_frame_time(history, frame) - lead};
            return count + 1;
        }
        poses[count++] = (TimedPose){pose, vr_frame_time(history, previous)};
        frame = previous;
    }
    return count;
}

/* In order of the older pose, then the newer, which settles ties. */
static void pair_up(const TimedPose *poses, int count, Candidates *candidates)
{
    candidates->count = 0;
    for (int older = count - 1; older > 0; older--) {
        for (int newer = older - 1; newer >= 0; newer--) {
            Pose from = poses[older].pose;
            Pose to = poses[newer].pose;
            double duration = poses[newer].time - poses[older].time;
            candidates->velocities[candidates->count++] =
                (Velocity){vr_rate_of(vec3_sub(to.position, from.position), duration),
                           vr_rate_of(quat_log(vr_turn_between(from, to)), duration)};
        }
    }
}

static Vec3 most_typical_velocity(const Candidates *candidates)
{
    Vec3 sum = VEC3_ZERO;
    for (int i = 0; i < candidates->count; i++) {
        sum = vec3_add(sum, candidates->velocities[i].linear);
    }
    Vec3 best = VEC3_ZERO;
    double least = INFINITY;
    for (int i = 0; i < candidates->count; i++) {
        Vec3 velocity = candidates->velocities[i].linear;
        double score = vec3_distance(velocity, vec3_scale(sum, 1.0 / candidates->count));
        if (score < least) {
            best = velocity;
            least = score;
        }
    }
    return best;
}

/* The toolkit reads each spin as Euler angles in degrees, and keeps the one that agrees least. */
static Vec3 least_typical_spin(const Candidates *candidates)
{
    Quat rotations[MAX_CANDIDATES];
    for (int i = 0; i < candidates->count; i++) {
        rotations[i] = quat_from_euler_degrees(candidates->velocities[i].angular);
    }
    Vec3 best = VEC3_ZERO;
    double least = INFINITY;
    for (int i = 0; i < candidates->count; i++) {
        double agreement = 0;
        for (int other = 0; other < candidates->count; other++) {
            agreement += fabs(quat_dot(rotations[i], rotations[other]));
        }
        if (agreement < least) {
            best = candidates->velocities[i].angular;
            least = agreement;
        }
    }
    return best;
}

Velocity vr_estimate_meta_ransac(const VrParams *params, const VrHistory *history)
{
    TimedPose poses[VR_MAX_RANSAC_POSES];
    Candidates candidates;
    pair_up(poses, collect_poses(params, history, poses), &candidates);
    return (Velocity){most_typical_velocity(&candidates), least_typical_spin(&candidates)};
}
