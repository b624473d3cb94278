#include "core/player/aim_error.h"

#include "core/physics/flight.h"
#include "core/physics/targets.h"

static Vec3 centre_at(const VrRun *run, int target, double time)
{
    return vr_target_pose_at(run, target, time).position;
}

/* Whether gravity can only take the flight further from what lies in the direction `toward`. */
static bool is_leaving(const VrAir *air, VrFlight flight, Vec3 toward)
{
    return vec3_dot(flight.velocity, toward) <= 0 && (air->gravity == 0 || toward.y >= 0) &&
           (air->gravity == 0 || flight.velocity.y <= 0);
}

static double free_flight_distance(const VrRun *run, const VrItem *item, int target)
{
    VrAir air = vr_air(run->params, item->kind, vr_gravity(run));
    VrFlight flight = item->attempt.free_flight;
    double start = item->attempt.free_flight_time;
    double nearest = INFINITY;
    for (int64_t step = 0; (double)step * air.step < run->params->physics_max_flight; step++) {
        double time = start + (double)step * air.step;
        VrSweep target_way = vr_target_sweep(run, target, time, time + air.step);
        VrFlight next = vr_fly(&air, flight);
        VrSweep way = {.shape = vr_sphere(0),
                       .from = {flight.position, QUAT_IDENTITY},
                       .to = {next.position, QUAT_IDENTITY}};
        nearest = vr_min(nearest, vr_closest_approach(&way, &target_way).separation.distance);
        flight = next;
        if (is_leaving(&air, flight, vec3_sub(target_way.to.position, flight.position))) {
            break;
        }
    }
    return vr_max(nearest, 0);
}

/* Seen from above a free flight is straight, so it comes no nearer than this to a still target. */
static double least_possible_distance(const VrFlight *flight, const VrTarget *target)
{
    if (target->path_count > 0) {
        return 0;
    }
    Vec3 heading = vec3_unit_or(vec3_horizontal(flight->velocity), VEC3_ZERO);
    Vec3 way = vec3_horizontal(vec3_sub(target->pose.position, flight->position));
    Vec3 aside = vec3_add_scaled(way, heading, -vr_max(vec3_dot(way, heading), 0));
    return vec3_length(aside) - vr_outer_radius(&target->shape) - VR_TOUCH_DISTANCE;
}

int vr_target_nearest_free_flight(const VrRun *run, const VrItem *item)
{
    int nearest = VR_NONE;
    double least = INFINITY;
    double bound =
        item->homing.locked ? free_flight_distance(run, item, item->homing.target) : least;
    for (size_t i = 0; i < run->workspace->living.count; i++) {
        int target = run->workspace->living.at[i];
        if (!vr_target_states(run->state)[target].alive ||
            least_possible_distance(&item->attempt.free_flight, &run->scene->targets[target]) >
                vr_min(least, bound)) {
            continue;
        }
        double distance = free_flight_distance(run, item, target);
        if (distance < least) {
            least = distance;
            nearest = target;
        }
    }
    return nearest;
}

/* Negative while `position` is short of the plane through `centre` that faces the release. */
static double beyond_plane(const VrAttempt *attempt, Vec3 position, Vec3 centre)
{
    return vec3_dot(vec3_sub(position, centre), vec3_sub(centre, attempt->release_position));
}

void vr_follow_assisted_flight(const VrRun *run, VrItem *item)
{
    VrOpenAttempt *attempt = &item->attempt;
    int target = attempt->result.intended_target;
    double now = vr_tick_end(run);
    if (attempt->result.assisted && target != VR_NONE &&
        beyond_plane(&attempt->result, item->pose.position, centre_at(run, target, now)) < 0) {
        attempt->free_flight = (VrFlight){item->pose.position, item->velocity.linear};
        attempt->free_flight_time = now;
    }
}

static void set_errors(VrAttempt *attempt, Vec3 crossing, Vec3 centre)
{
    Vec3 line_of_fire = vec3_sub(centre, attempt->release_position);
    Axes facing = quat_axes(quat_look(line_of_fire, VEC3_UP));
    Vec3 error = vec3_sub(crossing, centre);
    attempt->error_right = vec3_dot(error, facing.right);
    attempt->error_up = vec3_dot(error, facing.up);
    attempt->radial_error = vec3_length((Vec3){attempt->error_right, attempt->error_up, 0});
    attempt->angular_error = vr_degrees(vr_atan2(attempt->radial_error, vec3_length(line_of_fire)));
}

/* The step is straight or a parabola, so a few secant steps find the crossing to rounding. */
static void cross_within(VrAttempt *attempt, const VrSweep *way, Vec3 centre_from, Vec3 centre_to)
{
    double slope = beyond_plane(attempt, way->to.position, centre_to) -
                   beyond_plane(attempt, way->from.position, centre_from);
    Vec3 position = way->from.position;
    Vec3 centre = centre_from;
    double fraction = 0;
    for (int round = 0; round < 4 && slope > 0; round++) {
        fraction = vr_clamp(fraction - beyond_plane(attempt, position, centre) / slope, 0, 1);
        position = vr_sweep_pose(way, fraction).position;
        centre = vec3_lerp(centre_from, centre_to, fraction);
    }
    set_errors(attempt, position, centre);
}

static void fly_to_plane(const VrRun *run, VrItem *item)
{
    VrAttempt *attempt = &item->attempt.result;
    int target = attempt->intended_target;
    VrAir air = vr_air(run->params, item->kind, vr_gravity(run));
    VrFlight flight = item->attempt.free_flight;
    double start = item->attempt.free_flight_time;
    Vec3 centre = centre_at(run, target, start);
    for (int64_t step = 1; (double)step * air.step <= run->params->physics_max_flight; step++) {
        VrFlight next = vr_fly(&air, flight);
        Vec3 next_centre = centre_at(run, target, start + (double)step * air.step);
        if (beyond_plane(attempt, next.position, next_centre) >= 0) {
            VrSweep way = {.from = {flight.position, QUAT_IDENTITY},
                           .to = {next.position, QUAT_IDENTITY},
                           .bulge = vr_flight_bulge(run->params, flight.velocity, next.velocity)};
            cross_within(attempt, &way, centre, next_centre);
            return;
        }
        /* What heads away along the ground would meet a tilted plane only far underground. */
        Vec3 line_of_fire = vec3_horizontal(vec3_sub(next_centre, attempt->release_position));
        if (vec3_dot(next.velocity, line_of_fire) < 0) {
            return;
        }
        flight = next;
        centre = next_centre;
    }
}

void vr_measure_aim_error(const VrRun *run, VrItem *item)
{
    VrAttempt *attempt = &item->attempt.result;
    attempt->error_right = attempt->error_up = attempt->error_long = NAN;
    attempt->radial_error = attempt->angular_error = NAN;
    if (attempt->intended_target == VR_NONE) {
        return;
    }
    Vec3 centre =
        centre_at(run, attempt->intended_target, item->attempt.start_time + attempt->flight_time);
    Vec3 line_of_fire = vec3_horizontal(vec3_sub(centre, attempt->release_position));
    attempt->error_long =
        vec3_dot(vec3_sub(attempt->end_position, centre), vec3_unit_or(line_of_fire, VEC3_FORWARD));
    fly_to_plane(run, item);
}
