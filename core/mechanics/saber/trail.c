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

/* Steps back by up to `count` times of sampling, but not over a gap or to before the blade was out.
 * Returns whether it got that far. */
static bool step_back(const VrRun *run, const VrStroke *stroke, int count, size_t *sample)
{
    const VrTrack *track = run->track;
    while (count > 0 && *sample > stroke->first_sample &&
           vr_track_is_continuous(track, stroke->hand, *sample, run->params->track_max_speed)) {
        count -= track->times[*sample - 1] < track->times[*sample];
        --*sample;
    }
    return count == 0;
}

static int strip_count(const VrParams *params)
{
    return (params->saber_trail_samples - 1) / params->saber_trail_stride;
}

bool vr_meet_trail(const VrRun *run, const VrStroke *stroke, const VrSwing *swing,
                   const VrSweep *bolt, double start, double end, VrMeeting *first)
{
    const VrParams *params = run->params;
    if (strip_count(params) <= 0 ||
        vec3_length(vr_tip_velocity(swing)) <= params->saber_trail_speed * stroke->rig.scale) {
        return false;
    }
    first->fraction = INFINITY;
    size_t sample = stroke->sample;
    VrEdge newer = vr_earlier_edge(run, stroke, sample);
    meet_growing_strip(swing, bolt, newer, start, end, first);
    bool goes_on = true;
    for (int strip = 0; goes_on && strip < strip_count(params); strip++) {
        goes_on = step_back(run, stroke, params->saber_trail_stride, &sample);
        VrEdge older = vr_earlier_edge(run, stroke, sample);
        meet_strip(bolt, newer, older, first);
        newer = older;
    }
    return first->fraction <= 1;
}
