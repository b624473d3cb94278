#include "core/mechanics/saber/trail.h"

/* Neighbouring triangles overlap by this share, so that nothing slips between them. */
#define SEAM 1e-9

typedef struct {
    Vec3 corner, first_side, second_side;
} Triangle;

static Triangle triangle(Vec3 a, Vec3 b, Vec3 c)
{
    return (Triangle){a, vec3_sub(b, a), vec3_sub(c, a)};
}

static bool lies_over(const Triangle *shape, Vec3 point)
{
    Vec3 area = vec3_cross(shape->first_side, shape->second_side);
    Vec3 offset = vec3_sub(point, shape->corner);
    double whole = vec3_length_squared(area);
    double first = vec3_dot(vec3_cross(offset, shape->second_side), area) / whole;
    double second = vec3_dot(vec3_cross(shape->first_side, offset), area) / whole;
    return first >= -SEAM && second >= -SEAM && first + second <= 1 + SEAM;
}

/* A bolt bounces when its surface reaches the triangle or, if it comes in over an edge, when its
 * centre does. Lowers `first->fraction` if that is earlier. */
static void meet_triangle(const VrSweep *bolt, Triangle shape, VrMeeting *first)
{
    Vec3 normal = vec3_unit_or(vec3_cross(shape.first_side, shape.second_side), VEC3_ZERO);
    Vec3 travel = vec3_sub(bolt->to.position, bolt->from.position);
    double approach = vec3_dot(travel, normal);
    if (approach > 0) {
        normal = vec3_scale(normal, -1);
    }
    double height = vec3_dot(vec3_sub(bolt->from.position, shape.corner), normal);
    if (approach == 0 || height < 0) {
        return;
    }
    const double heights[] = {vr_min(height, vr_inner_radius(&bolt->shape)), 0};
    for (size_t i = 0; i < VR_COUNT_OF(heights); i++) {
        double fraction = (height - heights[i]) / fabs(approach);
        Vec3 centre = vec3_add_scaled(bolt->from.position, travel, fraction);
        if (fraction <= 1 && fraction < first->fraction && lies_over(&shape, centre)) {
            *first =
                (VrMeeting){fraction, {0, vec3_add_scaled(centre, normal, -heights[i]), normal}};
        }
    }
}

static void meet_strip(const VrSweep *bolt, VrEdge newer, VrEdge older, VrMeeting *first)
{
    meet_triangle(bolt, triangle(newer.base, newer.tip, older.tip), first);
    meet_triangle(bolt, triangle(newer.base, older.tip, older.base), first);
}

/* The strip from the newest sample to the blade grows with the stroke, and stops only a bolt that
 * comes after the blade has passed. */
static void meet_growing_strip(const VrSwing *swing, const VrSweep *bolt, VrEdge newest,
                               double start, double end, VrMeeting *first)
{
    VrMeeting meeting = {.fraction = first->fraction};
    meet_strip(bolt, vr_swing_edge(swing, end), newest, &meeting);
    if (meeting.fraction < first->fraction) {
        meet_strip(bolt, vr_swing_edge(swing, vr_lerp(start, end, meeting.fraction)), newest,
                   first);
    }
}

bool vr_is_fast(const VrRun *run, const VrStroke *stroke, const VrSwing *swing)
{
    return vec3_length(vr_tip_velocity(swing)) > run->params->saber_trail_speed * stroke->rig.scale;
}

/* A walk along the trail, from its newest edge. */
typedef struct {
    size_t sample;
    int strips_left;
} Walk;

static Walk start_walk(const VrRun *run, const VrStroke *stroke, const VrSwing *swing)
{
    int strips = (run->params->saber_trail_samples - 1) / run->params->saber_trail_stride;
    return (Walk){stroke->sample, strips > 0 && vr_is_fast(run, stroke, swing) ? strips : 0};
}

/* Samples of one time count as one. The trail ends early at a gap, and where the blade came out. */
static VrEdge next_edge(const VrRun *run, const VrStroke *stroke, Walk *walk)
{
    const VrTrack *track = run->track;
    int steps = run->params->saber_trail_stride;
    while (
        steps > 0 && walk->sample > stroke->first_sample &&
        vr_track_is_continuous(track, stroke->hand, walk->sample, run->params->track_max_speed)) {
        steps -= track->times[walk->sample - 1] < track->times[walk->sample];
        walk->sample--;
    }
    walk->strips_left = steps > 0 ? 0 : walk->strips_left - 1;
    return vr_earlier_edge(run, stroke, walk->sample);
}

bool vr_meet_trail(const VrRun *run, const VrStroke *stroke, const VrSwing *swing,
                   const VrSweep *bolt, double start, double end, VrMeeting *first)
{
    Walk walk = start_walk(run, stroke, swing);
    if (walk.strips_left == 0) {
        return false;
    }
    first->fraction = INFINITY;
    VrEdge newer = vr_earlier_edge(run, stroke, walk.sample);
    meet_growing_strip(swing, bolt, newer, start, end, first);
    while (walk.strips_left > 0) {
        VrEdge older = next_edge(run, stroke, &walk);
        meet_strip(bolt, newer, older, first);
        newer = older;
    }
    return first->fraction <= 1;
}

VrBounds vr_stroke_bounds(const VrRun *run, const VrStroke *stroke)
{
    VrSwing swing = vr_swing(run, stroke);
    VrBounds bounds = swing.bounds;
    for (Walk walk = start_walk(run, stroke, &swing); walk.strips_left > 0;) {
        VrEdge edge = next_edge(run, stroke, &walk);
        bounds = vr_bounds_join(
            bounds, (VrBounds){vec3_min(edge.base, edge.tip), vec3_max(edge.base, edge.tip)});
    }
    return bounds;
}
