#include "core/player/blast.h"

#include "core/physics/items.h"
#include "core/physics/targets.h"
#include "core/player/rig.h"

/* Adds them to the events' things, and returns the nearest, or VR_NONE. */
static int list_victims(VrRun *run, Vec3 centre, double time)
{
    double radius = vr_player_sized(run, run->params->bomb_radius);
    int nearest = VR_NONE;
    double least = INFINITY;
    VrFound nearby = vr_targets_near(run, vr_bounds_around(centre, radius));
    for (size_t i = 0; i < nearby.count; i++) {
        int target = nearby.at[i];
        double distance = vec3_distance(vr_target_pose_at(run, target, time).position, centre);
        if (distance > radius || run->scene->targets[target].flying ||
            !vr_target_is_alive(run, target, time)) {
            continue;
        }
        *VR_APPEND(run->events.things) = vr_target_name(target);
        if (distance < least) {
            least = distance;
            nearest = target;
        }
    }
    return nearest;
}

void vr_explode(VrRun *run, VrItem *bomb, VrOutcome contact)
{
    size_t first = run->events.things.count;
    int nearest = list_victims(run, bomb->pose.position, contact.time);
    size_t count = run->events.things.count - first;

    VrEvent *event = vr_emit(run, VR_EVENT_EXPLODE);
    event->time = contact.time;
    event->item = bomb->name;
    event->position = bomb->pose.position;
    event->first_thing = first;
    event->thing_count = count;

    /* The attempt is settled while its victims live, so that one of them can be its aim. */
    double damage = run->params->kinds[bomb->kind].damage;
    contact.hit_target = contact.hit_target == VR_NONE ? nearest : contact.hit_target;
    contact.damage = damage * (double)count;
    vr_settle_attempt(run, bomb, contact);
    for (size_t i = first; i < first + count; i++) {
        vr_hurt_target(run, run->events.things.at[i].index, damage, contact.time);
    }
    vr_remove_item(run, bomb);
}
