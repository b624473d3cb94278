#include "core/geometry/sweep.h"

#include "core/geometry/advance.h"

/* The closest approach is found to within this many metres. */
#define APPROACH_TOLERANCE 1e-10
enum { MAX_APPROACH_STEPS = 64 };

typedef struct {
    const VrSweep *sweep;
    Vec3 turn; /* over the whole sweep; 0 if turning does not move the shape */
} Motion;

/* Two sweeps at one fraction. */
typedef struct {
    VrMover first, second;
    VrMeeting meeting;
} Moment;

static bool is_zero(Vec3 vector)
{
    return vec3_length_squared(vector) == 0;
}

static Vec3 position_at(const VrSweep *sweep, double fraction)
{
    if (fraction >= 1) {
        return sweep->to.position;
    }
    Vec3 straight = vec3_lerp(sweep->from.position, sweep->to.position, fraction);
    return vec3_add_scaled(straight, sweep->bulge, 4 * fraction * (1 - fraction));
}

Pose vr_sweep_pose(const VrSweep *sweep, double fraction)
{
    return (Pose){position_at(sweep, fraction),
                  quat_slerp(sweep->from.rotation, sweep->to.rotation, fraction)};
}

VrSweep vr_sweep_part(const VrSweep *sweep, double from, double to)
{
    return (VrSweep){.shape = sweep->shape,
                     .from = vr_sweep_pose(sweep, from),
                     .to = vr_sweep_pose(sweep, to),
                     .offset = sweep->offset,
                     .bulge = vec3_scale(sweep->bulge, (to - from) * (to - from))};
}

VrBounds vr_sweep_bounds(const VrSweep *sweep)
{
    if (is_zero(sweep->offset)) {
        return vr_step_bounds(&sweep->shape, &sweep->from, &sweep->to, sweep->bulge);
    }
    Pose from = {pose_point(sweep->from, sweep->offset), sweep->from.rotation};
    Pose to = {pose_point(sweep->to, sweep->offset), sweep->to.rotation};
    return vr_bounds_widen(vr_step_bounds(&sweep->shape, &from, &to, sweep->bulge),
                           vec3_length(sweep->offset) * vr_turn_sag(from.rotation, to.rotation));
}

static Motion motion_of(const VrSweep *sweep)
{
    Quat from = sweep->from.rotation;
    Quat to = sweep->to.rotation;
    bool turns = from.x != to.x || from.y != to.y || from.z != to.z || from.w != to.w;
    if (!turns || (is_zero(sweep->shape.half_extents) && is_zero(sweep->offset))) {
        return (Motion){sweep, VEC3_ZERO};
    }
    return (Motion){sweep, quat_log(quat_between(from, to))};
}

static Quat rotation_at(const Motion *motion, double fraction)
{
    if (fraction == 0 || is_zero(motion->turn)) {
        return motion->sweep->from.rotation;
    }
    if (fraction == 1) {
        return motion->sweep->to.rotation;
    }
    return quat_multiply(quat_exp(vec3_scale(motion->turn, fraction)),
                         motion->sweep->from.rotation);
}

static void place_mover(const Motion *motion, double fraction, VrMover *mover)
{
    const VrSweep *sweep = motion->sweep;
    Quat rotation = rotation_at(motion, fraction);
    Vec3 travel = vec3_sub(sweep->to.position, sweep->from.position);
    mover->shape = &sweep->shape;
    mover->lever = is_zero(sweep->offset) ? VEC3_ZERO : quat_rotate(rotation, sweep->offset);
    mover->pose = (Pose){vec3_add(position_at(sweep, fraction), mover->lever), rotation};
    mover->velocity =
        (Velocity){vec3_add_scaled(travel, sweep->bulge, 4 - 8 * fraction), motion->turn};
    mover->curve = vec3_scale(sweep->bulge, -4);
}

static void look_at(const Motion motions[2], double fraction, Moment *moment)
{
    place_mover(&motions[0], fraction, &moment->first);
    place_mover(&motions[1], fraction, &moment->second);
    moment->meeting =
        (VrMeeting){fraction, vr_distance(moment->first.shape, &moment->first.pose,
                                          moment->second.shape, &moment->second.pose)};
}

/* Every step is safe and has a least length, so the search needs no limit on their number. */
bool vr_time_of_impact(const VrSweep *first, const VrSweep *second, VrMeeting *meeting)
{
    const Motion motions[] = {motion_of(first), motion_of(second)};
    Moment now;
    look_at(motions, 0, &now);
    while (now.meeting.separation.distance > VR_TOUCH_DISTANCE) {
        VrSeparation separation = now.meeting.separation;
        double left = 1 - now.meeting.fraction;
        VrGapForecast forecast = vr_forecast_gap(&now.first, &now.second, separation.normal);
        if (vr_safe_time(&forecast, separation.distance - VR_TOUCH_DISTANCE, left) >= left) {
            return false;
        }
        double next = now.meeting.fraction + vr_safe_time(&forecast, separation.distance, left);
        if (next <= now.meeting.fraction) {
            break; /* They meet sooner than a fraction can tell. */
        }
        look_at(motions, vr_min(next, 1), &now);
    }
    *meeting = now.meeting;
    return true;
}

/* A meeting, and how fast the distance grows there. */
typedef struct {
    VrMeeting meeting;
    double rate;
} Approach;

static Vec3 velocity_of_point(const VrMover *mover, Vec3 point)
{
    Vec3 arm = vec3_add(vec3_sub(point, mover->pose.position), mover->lever);
    /* A plane stays level, so only its centre's motion counts. */
    return velocity_at(mover->velocity, mover->shape->kind == VR_PLANE ? mover->lever : arm);
}

static Approach approach_at(const Motion motions[2], double fraction)
{
    Moment now;
    look_at(motions, fraction, &now);
    VrSeparation separation = now.meeting.separation;
    Vec3 relative = vec3_sub(velocity_of_point(&now.first, separation.point),
                             velocity_of_point(&now.second, separation.point));
    return (Approach){now.meeting, vec3_dot(relative, separation.normal)};
}

static VrMeeting nearer(VrMeeting a, VrMeeting b)
{
    return b.separation.distance < a.separation.distance ? b : a;
}

/* The secant is quick where the distance is smooth; every third step bisects, for its corners. */
static VrMeeting find_turning_point(const Motion motions[2], Approach closing, Approach parting)
{
    VrMeeting nearest = nearer(closing.meeting, parting.meeting);
    for (int step = 1; step <= MAX_APPROACH_STEPS; step++) {
        double share = step % 3 == 0 ? 0.5 : closing.rate / (closing.rate - parting.rate);
        Approach inner = approach_at(
            motions, vr_lerp(closing.meeting.fraction, parting.meeting.fraction, share));
        *(inner.rate < 0 ? &closing : &parting) = inner;
        nearest = nearer(nearest, inner.meeting);
        double width = parting.meeting.fraction - closing.meeting.fraction;
        if (fabs(inner.rate) * width < APPROACH_TOLERANCE) {
            break;
        }
    }
    return nearest;
}

VrMeeting vr_closest_approach(const VrSweep *first, const VrSweep *second)
{
    const Motion motions[] = {motion_of(first), motion_of(second)};
    Approach end = approach_at(motions, 1);
    if (end.rate < 0) {
        return end.meeting;
    }
    Approach start = approach_at(motions, 0);
    if (start.rate >= 0) {
        return nearer(start.meeting, end.meeting);
    }
    return find_turning_point(motions, start, end);
}

bool vr_cast_ray(Vec3 start, Vec3 end, const VrShape *shape, const Pose *pose, VrMeeting *meeting)
{
    VrSweep ray = {
        .shape = vr_sphere(0), .from = {start, QUAT_IDENTITY}, .to = {end, QUAT_IDENTITY}};
    VrSweep still = {.shape = *shape, .from = *pose, .to = *pose};
    return vr_time_of_impact(&ray, &still, meeting);
}
