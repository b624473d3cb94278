/* Closed forms throughout: an iteration such as GJK loses digits on long, thin shapes. */
#include "core/geometry/box.h"

/* Between points nearer than this, in metres, rounding would blur the normal. */
#define CLEAR_DISTANCE 1e-6

typedef struct {
    Vec3 centre, arm;
} Segment;

typedef struct {
    Vec3 on_box;
    Vec3 away; /* from there to the other shape */
    double distance;
} PointPair;

/* A direction from the box toward the other shape, and the room between the two along it. */
typedef struct {
    Vec3 normal;
    double gap;
} Parting;

VrSeparation vr_leave_box(Vec3 point, Vec3 half)
{
    Vec3 gap = {fabs(point.x) - half.x, fabs(point.y) - half.y, fabs(point.z) - half.z};
    double distance = vr_max(gap.x, vr_max(gap.y, gap.z));
    Vec3 axis = gap.x == distance ? VEC3_RIGHT : VEC3_FORWARD;
    if (gap.y == distance) {
        axis = VEC3_UP;
    }
    Vec3 normal = vec3_dot(point, axis) < 0 ? vec3_sub(VEC3_ZERO, axis) : axis;
    return (VrSeparation){distance, vec3_add_scaled(point, normal, -distance), normal};
}

/* A place on a segment, from -1 to 1, and the slope there of half the squared distance. */
typedef struct {
    double place, slope;
} Probe;

static inline Probe probe_segment(const Segment *segment, Vec3 half, double place)
{
    Vec3 point = vec3_add_scaled(segment->centre, segment->arm, place);
    return (Probe){place, vec3_dot(vec3_sub(point, vr_clamp_to_box(point, half)), segment->arm)};
}

/* The slope never falls, and is straight except where the segment crosses the plane of a face. */
static double nearest_place(const Segment *segment, Vec3 half)
{
    Probe low = probe_segment(segment, half, -1);
    Probe high = probe_segment(segment, half, 1);
    if (low.slope >= 0 || high.slope <= 0) {
        return low.slope >= 0 ? -1 : 1;
    }
    const double centre[] = {segment->centre.x, segment->centre.y, segment->centre.z};
    const double arm[] = {segment->arm.x, segment->arm.y, segment->arm.z};
    const double faces[] = {half.x, half.y, half.z, -half.x, -half.y, -half.z};
    for (int face = 0; face < 6; face++) {
        int axis = face % 3;
        double place = arm[axis] != 0 ? (faces[face] - centre[axis]) / arm[axis] : high.place;
        if (place > low.place && place < high.place) {
            Probe crossing = probe_segment(segment, half, place);
            *(crossing.slope < 0 ? &low : &high) = crossing;
        }
    }
    return vr_lerp(low.place, high.place, low.slope / (low.slope - high.slope));
}

static PointPair segment_to_box(const Segment *segment, Vec3 half)
{
    Vec3 point = vec3_add_scaled(segment->centre, segment->arm, nearest_place(segment, half));
    Vec3 nearest = vr_clamp_to_box(point, half);
    return (PointPair){nearest, vec3_sub(point, nearest), vec3_distance(point, nearest)};
}

static void try_parting(const VrCore *core, Vec3 half, Vec3 direction, Parting *best)
{
    double length = vec3_length(direction);
    if (length < VR_ROUNDING) {
        return;
    }
    double apart = vec3_dot(core->centre, direction);
    double box_reach =
        half.x * fabs(direction.x) + half.y * fabs(direction.y) + half.z * fabs(direction.z);
    double gap = (fabs(apart) - vr_core_reach(core, direction) - box_reach) / length;
    if (gap > best->gap) {
        *best = (Parting){vec3_scale(direction, (apart < 0 ? -1 : 1) / length), gap};
    }
}

/* The separating axis test. Of shapes that overlap, it finds the shortest way out. */
static Parting widest_parting(const VrCore *core, Quat rotation, Vec3 half)
{
    Axes axes = quat_axes(rotation);
    const Vec3 core_axes[] = {axes.up, axes.right, axes.forward};
    const Vec3 box_axes[] = {VEC3_UP, VEC3_RIGHT, VEC3_FORWARD};
    Parting best = {VEC3_UP, -INFINITY};
    for (int i = 0; i < 3; i++) {
        try_parting(core, half, box_axes[i], &best);
        try_parting(core, half, core_axes[i], &best);
        for (int j = 0; j < 3; j++) {
            try_parting(core, half, vec3_cross(box_axes[i], core_axes[j]), &best);
        }
    }
    return best;
}

/* Improves `nearest` by the edges of a core that `parting` separates from the box. Edges that are
 * set back too far along it are skipped. */
static void try_edges(const VrCore *core, Vec3 half, Parting parting, PointPair *nearest)
{
    Vec3 arms[3];
    double setbacks[3];
    for (int axis = 0; axis < 3; axis++) {
        double along = vec3_dot(core->arms[axis], parting.normal);
        arms[axis] = vec3_scale(core->arms[axis], along > 0 ? -1 : 1);
        setbacks[axis] = 2 * fabs(along);
    }
    for (int edge = 0; edge < 12; edge++) {
        Segment segment = {core->centre, arms[edge % 3]};
        double least = parting.gap;
        for (int side = 1; side <= 2; side++) {
            int axis = (edge + side) % 3;
            bool is_far = (edge / 3 / side) % 2 == 1;
            segment.centre = vec3_add_scaled(segment.centre, arms[axis], is_far ? -1 : 1);
            least += is_far ? setbacks[axis] : 0;
        }
        if (least < nearest->distance - VR_ROUNDING) {
            PointPair pair = segment_to_box(&segment, half);
            *nearest = pair.distance < nearest->distance ? pair : *nearest;
        }
    }
}

/* Of two boxes that do not overlap, one has a nearest point on an edge. */
static PointPair nearest_by_edges(const VrShape *shape, const Pose *pose, Vec3 half,
                                  Parting parting)
{
    PointPair nearest = {.distance = INFINITY};
    VrCore core = vr_core(shape, pose);
    try_edges(&core, half, parting, &nearest);

    Pose box_pose = pose_relative(*pose, POSE_IDENTITY);
    VrCore box = vr_core(&(VrShape){VR_BOX, half, 0}, &box_pose);
    Parting reverse = {quat_unrotate(pose->rotation, vec3_scale(parting.normal, -1)), parting.gap};
    PointPair swapped = nearest;
    try_edges(&box, shape->half_extents, reverse, &swapped);
    if (swapped.distance < nearest.distance) {
        return (PointPair){pose_point(*pose, vec3_add(swapped.on_box, swapped.away)),
                           quat_rotate(pose->rotation, vec3_scale(swapped.away, -1)),
                           swapped.distance};
    }
    return nearest;
}

static VrSeparation separation_of(PointPair pair)
{
    return (VrSeparation){pair.distance, pair.on_box, vec3_scale(pair.away, 1 / pair.distance)};
}

VrSeparation vr_core_to_box(const VrShape *shape, const Pose *pose, Vec3 half)
{
    VrCore core = vr_core(shape, pose);
    if (shape->kind == VR_CAPSULE) {
        PointPair pair = segment_to_box(&(Segment){core.centre, core.arms[1]}, half);
        if (pair.distance > CLEAR_DISTANCE) {
            return separation_of(pair);
        }
    }
    /* Shapes that overlap are drawn apart until they touch, which shows where they meet. */
    Parting parting = widest_parting(&core, pose->rotation, half);
    double depth = vr_max(-parting.gap, 0);
    Pose apart = {vec3_add_scaled(pose->position, parting.normal, depth), pose->rotation};
    PointPair pair =
        nearest_by_edges(shape, &apart, half, (Parting){parting.normal, parting.gap + depth});
    if (depth > 0 || pair.distance < parting.gap + VR_ROUNDING) {
        return (VrSeparation){parting.gap, pair.on_box, parting.normal};
    }
    return separation_of(pair);
}
