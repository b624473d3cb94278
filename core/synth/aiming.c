#include "core/synth/aiming.h"

#include "core/model/path.h"
#include "core/physics/flight.h"

#define PRACTICE_DISTANCE 8.0 /* m */
#define TIME_TO_SEE 1.0       /* s, from a target's spawn to the first release at it */
#define TIME_TO_ARRIVE 0.5    /* s; a target that goes sooner is not worth an attempt */
#define CLOSE_ENOUGH 1e-4     /* rad, between a rehearsed launch and the wanted one */
enum { BISECTIONS = 24, MAX_REHEARSALS = 10 };

/* The first moment from `earliest` at which to attack the target; INFINITY if there is none. */
static double first_chance(const VrTarget *target, double earliest)
{
    double last = target->despawn - TIME_TO_ARRIVE;
    double seen = vr_max(target->spawn, vr_min(target->spawn + TIME_TO_SEE, last));
    double time = vr_max(earliest, seen);
    return time <= last ? time : INFINITY;
}

VrTurn vr_next_turn(const VrPerson *person, int previous, double earliest)
{
    const VrScene *scene = person->scene;
    VrTurn turn = {INFINITY, VR_NONE};
    for (int step = 1; step <= scene->target_count && turn.time > earliest; step++) {
        int target = (previous + step) % scene->target_count;
        double time = first_chance(&scene->targets[target], earliest);
        if (time < turn.time) {
            turn = (VrTurn){time, target};
        }
    }
    turn.time = vr_next_sample_time(person, turn.target == VR_NONE ? earliest : turn.time);
    return turn;
}

bool vr_aim_holds(const VrPerson *person, VrTurn earlier, VrTurn later)
{
    return later.target != VR_NONE && later.target == earlier.target &&
           person->scene->targets[later.target].path_count < 2;
}

/* A target as seen from a point: the way to it in the room, turned by the player's bias. */
typedef struct {
    const VrPerson *person;
    VrTurn turn;
    Quat turning; /* from the world's axes */
    Vec3 origin_in_world;
} View;

static Vec3 way_to_target(const View *view, double time)
{
    const VrScene *scene = view->person->scene;
    if (view->turn.target == VR_NONE) {
        return (Vec3){0, 0, PRACTICE_DISTANCE};
    }
    Vec3 centre = vr_target_pose(&scene->targets[view->turn.target], time).position;
    Vec3 way = quat_rotate(view->turning, vec3_sub(centre, view->origin_in_world));
    return vec3_scale(way, 1 / scene->rig.scale);
}

static View true_view(const VrPerson *person, VrTurn turn, Vec3 origin)
{
    return (View){person, turn, quat_from_yaw(-vr_radians(person->scene->rig.yaw_degrees)),
                  vr_world_point(&person->scene->rig, origin)};
}

static View biased_view(const VrPerson *person, VrTurn turn, Vec3 origin)
{
    View view = true_view(person, turn, origin);
    Quat sight = vr_bearing_rotation(vr_bearing_of(way_to_target(&view, turn.time)));
    Quat biased = quat_multiply(sight, vr_bearing_rotation(vr_bias(person)));
    view.turning = quat_multiply(quat_between(sight, biased), view.turning);
    return view;
}

VrBearing vr_line_of_sight(const VrPerson *person, VrTurn turn)
{
    View view = true_view(person, turn, vr_eyes(person));
    return vr_bearing_of(way_to_target(&view, turn.time));
}

/* Every flight formula is linear in the launch velocity. So a probe that starts at 1 m/s along X
 * tells, for any moment, how far a unit of speed carries (x) and how far a flight has fallen (y).
 */
typedef struct {
    Vec3 probe;
    double time;
} Moment;

static Vec3 launch_arriving_at(const View *view, Moment moment)
{
    Vec3 way = way_to_target(view, moment.time);
    way.y -= moment.probe.y;
    return vec3_scale(way, 1 / moment.probe.x);
}

/* Arriving at `early` takes more than `speed`, and at `late` no more. */
static Vec3 launch_between(const View *view, Moment early, Moment late, double speed)
{
    for (int i = 0; i < BISECTIONS; i++) {
        Moment middle = {vec3_lerp(early.probe, late.probe, 0.5), (early.time + late.time) / 2};
        *(vec3_length(launch_arriving_at(view, middle)) > speed ? &early : &late) = middle;
    }
    return launch_arriving_at(view, late);
}

Vec3 vr_launch_to_hit(const VrPerson *person, VrTurn turn, VrKind kind, Vec3 origin, double speed)
{
    const VrParams *params = person->params;
    View view = biased_view(person, turn, origin);
    VrAir air = vr_air(params, kind, params->physics_gravity / person->scene->rig.scale);
    double start = vr_next_tick_time(person, turn.time);
    VrFlight probe = {VEC3_ZERO, VEC3_RIGHT};
    Moment now = {VEC3_ZERO, start};
    Vec3 best = way_to_target(&view, start);
    double least = INFINITY;
    while (now.time - start < params->physics_max_flight) {
        probe = vr_fly(&air, probe);
        Moment next = {probe.position, now.time + air.step};
        Vec3 launch = launch_arriving_at(&view, next);
        double needed = vec3_length(launch);
        if (needed <= speed) {
            return launch_between(&view, now, next, speed);
        }
        if (!(needed < least)) { /* Negated, as drag that stops all motion gives NaN. */
            break;
        }
        best = launch;
        least = needed;
        now = next;
    }
    return best;
}

/* The hands go round with the body, so the turn is measured from the shoulders. */
static VrBearing corrected(const VrPerson *person, VrTurn turn, const VrAim *aim, Vec3 wanted)
{
    View view = true_view(person, turn, aim->launch.position);
    double distance = vec3_length(way_to_target(&view, turn.time));
    Vec3 reach =
        vec3_sub(aim->launch.position, vr_body_point(person, 0, (Vec3){0, VR_SHOULDER_HEIGHT, 0}));
    VrBearing from = vr_bearing_of(
        vec3_add_scaled(reach, vec3_unit_or(aim->launch.velocity, VEC3_ZERO), distance));
    VrBearing to = vr_bearing_of(vec3_add_scaled(reach, vec3_unit_or(wanted, VEC3_ZERO), distance));
    return (VrBearing){aim->bearing.yaw + to.yaw - from.yaw,
                       aim->bearing.pitch + to.pitch - from.pitch};
}

/* Some targets, such as one straight overhead, have no exact answer; the best try then stands. */
VrAim vr_aim(const VrPerson *person, VrTurn turn, VrKind kind, VrBearing bearing,
             VrRehearsal *rehearse, const void *context)
{
    VrAim best = {.bearing = bearing};
    double least = INFINITY;
    for (int i = 0; i < MAX_REHEARSALS && least > CLOSE_ENOUGH; i++) {
        VrAim aim = {bearing, rehearse(person, bearing, context)};
        Vec3 wanted = vr_launch_to_hit(person, turn, kind, aim.launch.position,
                                       vec3_length(aim.launch.velocity));
        double angle = vec3_angle(wanted, aim.launch.velocity);
        if (angle < least) {
            best = aim;
            least = angle;
        }
        bearing = corrected(person, turn, &aim, wanted);
    }
    return best;
}
