#include "core/synth/bolts.h"

#include "core/model/limits.h"
#include "core/model/shots.h"

#include <stdlib.h>

#define REACH 1.2 /* m from the eyes */
enum { MAX_EXTRA_BOLTS = 10 };

/* How far each source of bolts has got. */
typedef struct {
    const VrPerson *person;
    int *shots; /* of each turret */
    int launch;
} Battery;

/* The first launch of a bolt from this one on; NULL if there is none. */
static const VrItemSpec *next_launch(const VrScene *scene, int *launch)
{
    for (; *launch < scene->launch_count; ++*launch) {
        const VrItemSpec *spec = &scene->items[scene->item_count + *launch];
        if (spec->kind == VR_KIND_BOLT) {
            return spec;
        }
    }
    return NULL;
}

bool vr_scene_has_bolts(const VrScene *scene)
{
    return scene->turret_count > 0 || next_launch(scene, &(int){0});
}

static double next_shot_time(const Battery *battery, int turret)
{
    const VrScene *scene = battery->person->scene;
    int limit = scene->turrets[turret].shots;
    int number = battery->shots[turret];
    return limit > 0 && number >= limit ? INFINITY : vr_shot_time(scene, turret, number);
}

/* Takes the next shot of any source, and gives its time; INFINITY if there is none. */
static double take_shot(Battery *battery, VrShot *shot)
{
    const VrPerson *person = battery->person;
    const VrScene *scene = person->scene;
    const VrItemSpec *launch = next_launch(scene, &battery->launch);
    double time = launch ? launch->launch_time : INFINITY;
    int first = VR_NONE;
    for (int turret = 0; turret < scene->turret_count; turret++) {
        double shot_time = next_shot_time(battery, turret);
        first = shot_time < time ? turret : first;
        time = vr_min(shot_time, time);
    }
    time = vr_next_tick_time(person, time);
    if (first != VR_NONE) {
        *shot = vr_aim_shot(scene, first, battery->shots[first]++, time,
                            vr_world_point(&person->scene->rig, vr_eyes(person)), scene->rig.scale);
    } else if (launch) {
        *shot = (VrShot){.origin = launch->pose.position, .velocity = launch->velocity.linear};
        battery->launch++;
    }
    return time;
}

/* False if the bolt never comes within reach. */
static bool meet(const VrPerson *person, const VrShot *shot, double fired, VrThreat *bolt)
{
    Vec3 origin = vr_room_point(&person->scene->rig, shot->origin);
    Vec3 velocity = vec3_sub(
        vr_room_point(&person->scene->rig, vec3_add(shot->origin, shot->velocity)), origin);
    Vec3 direction = vec3_unit_or(velocity, VEC3_ZERO);
    double way = vec3_dot(vec3_sub(vr_eyes(person), origin), direction) - VR_GUARD_DISTANCE;
    if (way <= 0) {
        return false;
    }
    *bolt = (VrThreat){fired, fired + way / vec3_length(velocity),
                       vec3_add_scaled(origin, direction, way),
                       vr_bearing_of(vec3_scale(direction, -1))};
    return vec3_distance(bolt->point, vr_eyes(person)) <= REACH && bolt->arrival < VR_MAX_DURATION;
}

/* Ties keep an order of their own, as qsort's differs between machines. */
static int compare_arrivals(const void *a, const void *b)
{
    const VrThreat *first = a;
    const VrThreat *second = b;
    const double leads[] = {first->arrival - second->arrival, first->fired - second->fired,
                            first->point.x - second->point.x, first->point.y - second->point.y,
                            first->point.z - second->point.z};
    size_t i = 0;
    while (i + 1 < VR_COUNT_OF(leads) && leads[i] == 0) {
        i++;
    }
    return (leads[i] > 0) - (leads[i] < 0);
}

VrThreats vr_incoming_bolts(const VrPerson *person)
{
    const VrScene *scene = person->scene;
    Battery battery = {person, vr_allocate(scene->turret_count + 1, sizeof(int)), 0};
    VrThreats bolts = {0};
    double busy_until = 0;
    for (int taken = 0; taken < person->attempts + MAX_EXTRA_BOLTS; taken++) {
        VrShot shot = {0};
        double fired = take_shot(&battery, &shot);
        if (fired > (taken < person->attempts ? VR_MAX_DURATION : busy_until)) {
            break;
        }
        VrThreat bolt;
        if (meet(person, &shot, fired, &bolt)) {
            *VR_APPEND(bolts) = bolt;
            busy_until = vr_max(busy_until, bolt.arrival + person->params->player_swing_time / 2);
        }
    }
    free(battery.shots);
    if (bolts.count > 1) {
        qsort(bolts.at, bolts.count, sizeof *bolts.at, compare_arrivals);
    }
    return bolts;
}
