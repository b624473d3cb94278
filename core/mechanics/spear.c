#include "core/mechanics/spear.h"

#include "core/physics/items.h"
#include "core/physics/rays.h"
#include "core/physics/targets.h"
#include "core/player/attempts.h"
#include "core/player/rig.h"

typedef struct {
    VrShape shape;
    Pose pose;
    Vec3 axis;
} Beam;

static Beam search_beam(const VrRun *run, const VrItem *spear)
{
    /* A capsule lies along its Y, and a spear along its Z. */
    const Quat quarter_turn = {sqrt(0.5), 0, 0, sqrt(0.5)};
    double half_length = vr_player_sized(run, run->params->aim_assist_length) / 2;
    double radius = vr_player_sized(run, run->params->aim_assist_radius);
    double tip = run->params->spear_length / 2 * spear->scale;
    return (Beam){{VR_CAPSULE, {0, half_length, 0}, radius},
                  pose_compose(spear->pose, (Pose){{0, 0, tip + half_length}, quarter_turn}),
                  quat_forward(spear->pose.rotation)};
}

/* Most targets are far from the beam's line, which is quick to see. */
static bool overlaps(const Beam *beam, const VrShape *shape, const Pose *pose)
{
    Vec3 aside = vec3_cross(vec3_sub(pose->position, beam->pose.position), beam->axis);
    double reach = beam->shape.radius + vr_outer_radius(shape) + VR_TOUCH_DISTANCE;
    return (shape->kind == VR_PLANE || vec3_length_squared(aside) <= reach * reach) &&
           vr_distance(&beam->shape, &beam->pose, shape, pose).distance <= 0;
}

static bool is_wall(const VrRun *run, VrCollider collider, const void *context)
{
    (void)context;
    return vr_collider_is_world(run, collider);
}

static bool is_hidden(const VrRun *run, const VrItem *spear, Vec3 centre)
{
    VrRayHit hit;
    return run->params->aim_assist_line_of_sight &&
           vr_cast_into_world(run, spear->pose.position, centre, is_wall, NULL, &hit);
}

/* Spears steer before targets move, so they see them as they were at the tick's start. */
static int nearest_target_in_beam(const VrRun *run, const VrItem *spear)
{
    Beam beam = search_beam(run, spear);
    double time = vr_tick_start(run);
    int nearest = VR_NONE;
    double least = INFINITY;
    for (size_t i = 0; i < run->workspace->living.count; i++) {
        int target = run->workspace->living.at[i];
        const VrTarget *spec = &run->scene->targets[target];
        if (!spec->assist || !vr_target_is_alive(run, target, time)) {
            continue;
        }
        Pose pose = vr_target_pose_at(run, target, time);
        double distance = vec3_distance(pose.position, spear->pose.position);
        if (distance < least && overlaps(&beam, &spec->shape, &pose) &&
            !is_hidden(run, spear, pose.position)) {
            least = distance;
            nearest = target;
        }
    }
    return nearest;
}

static void seek(VrRun *run, VrItem *spear)
{
    VrHoming *homing = &spear->homing;
    homing->target = nearest_target_in_beam(run, spear);
    homing->locked = homing->target != VR_NONE;
    if (!homing->locked) {
        return;
    }
    homing->speed = vec3_length(spear->velocity.linear);
    vr_mark_assisted(run, spear);
    vr_measure(run, VR_MEASURE_LOCKS, 1);
    VrEvent *event = vr_emit(run, VR_EVENT_LOCK);
    event->time = vr_tick_start(run);
    event->item = spear->name;
    event->other = vr_target_name(homing->target);
}

/* The flatter of the two launches that reach `way`; false if it is out of range. This form of
 * atan((v^2 - root) / (g x)) also holds without gravity, and straight up or down. */
static bool ballistic_pitch(Vec3 way, double speed, double gravity, double *pitch)
{
    double range = vec3_length(vec3_horizontal(way));
    double speed_squared = speed * speed;
    double rise = gravity * range * range + 2 * way.y * speed_squared;
    double discriminant = speed_squared * speed_squared - gravity * rise;
    if (discriminant < 0) {
        return false;
    }
    *pitch = vr_atan2(rise, range * (speed_squared + sqrt(discriminant)));
    return true;
}

static void turn_toward(const VrRun *run, VrItem *spear, Vec3 way)
{
    double pitch = 0;
    if (!ballistic_pitch(way, spear->homing.speed, vr_gravity(run), &pitch)) {
        return;
    }
    Vec3 heading = vec3_unit_or(vec3_horizontal(way), quat_forward(spear->pose.rotation));
    Quat wanted = quat_from_euler((Vec3){-pitch, vr_atan2(heading.x, heading.z), 0});
    double share = run->tick_length * run->params->aim_assist_turn_rate *
                   (1 - vr_player_sized(run, 1) / vec3_length(way));
    spear->pose.rotation = quat_normalize(quat_slerp(spear->pose.rotation, wanted, share));
}

static void steer(const VrRun *run, VrItem *spear)
{
    int target = spear->homing.target;
    Vec3 aim_point = pose_point(vr_target_pose_at(run, target, vr_tick_start(run)),
                                run->scene->targets[target].aim_point);
    Vec3 way = vec3_sub(aim_point, spear->pose.position);
    if (vec3_length(way) <= vr_player_sized(run, run->params->aim_assist_min_distance) ||
        vec3_dot(way, spear->velocity.linear) <= 0) {
        return;
    }
    turn_toward(run, spear, way);
    spear->velocity =
        (Velocity){vec3_scale(quat_forward(spear->pose.rotation), spear->homing.speed), VEC3_ZERO};
    spear->nose_first = run->params->aim_assist_follow_arc;
}

static void guide(VrRun *run, VrItem *spear)
{
    VrHoming *homing = &spear->homing;
    spear->nose_first = true;
    if (!run->params->aim_assist_enabled) {
        return;
    }
    if (!homing->locked || !vr_target_is_alive(run, homing->target, vr_tick_start(run))) {
        seek(run, spear);
    }
    if (homing->locked) {
        steer(run, spear);
    }
}

void vr_steer_spears(VrRun *run)
{
    VrWeaponsState *weapons = &run->state->weapons;
    if (!weapons->spears_in_flight) {
        return;
    }
    weapons->spears_in_flight = false;
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (item->live && item->homing.armed) {
            weapons->spears_in_flight = true;
            if (vr_is_stepped(run, item)) {
                guide(run, item);
            }
        }
    }
}
