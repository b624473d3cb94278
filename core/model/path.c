#include "core/model/path.h"

static int last_waypoint_before(const VrTarget *target, double time)
{
    int low = 0;
    int high = target->path_count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (target->path[middle].time <= time) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

VrLeg vr_target_leg(const VrTarget *target, double time)
{
    if (target->path_count < 2) {
        Vec3 place = target->path_count ? target->path[0].position : target->pose.position;
        return (VrLeg){0, INFINITY, place, VEC3_ZERO};
    }
    const VrWaypoint *first = &target->path[0];
    const VrWaypoint *last = &target->path[target->path_count - 1];
    if (time < first->time) {
        return (VrLeg){0, first->time, first->position, VEC3_ZERO};
    }
    if (time >= last->time && !target->loop) {
        return (VrLeg){last->time, INFINITY, last->position, VEC3_ZERO};
    }
    double period = last->time - first->time;
    double lap_start = target->loop ? floor((time - first->time) / period) * period : 0;
    const VrWaypoint *from = &target->path[last_waypoint_before(target, time - lap_start)];
    const VrWaypoint *to = from + 1;
    Vec3 velocity = vec3_scale(vec3_sub(to->position, from->position), 1 / (to->time - from->time));
    return (VrLeg){lap_start + from->time, lap_start + to->time, from->position, velocity};
}

Pose vr_target_pose(const VrTarget *target, double time)
{
    VrLeg leg = vr_target_leg(target, time);
    return (Pose){vr_leg_position(&leg, time), target->pose.rotation};
}
