/* Settlers' jobs and mounts, and the tools. */
#include "core/mechanics/table/table.h"
#include "core/physics/colliders.h"
#include "core/player/holding.h"
#include "core/player/seats.h"

static void report_job(VrRun *run, VrItem *settler, const char *job, VrThing giver)
{
    VrEvent *event = vr_emit(run, VR_EVENT_JOB);
    event->item = settler->name;
    event->other = giver;
    event->word = job;
    vr_item_changed(run, settler);
    vr_measure(run, VR_MEASURE_JOBS, 1);
}

/* Of the sites that it touched in this tick, the one whose centre is nearest; or VR_NONE. */
static int site_touched(const VrRun *run, const VrItem *settler)
{
    VrSweep way = vr_item_sweep(run, settler);
    int nearest = VR_NONE;
    double least = INFINITY;
    for (int index = 0; index < run->scene->volume_count; index++) {
        const VrVolume *site = &run->scene->volumes[index];
        VrSweep region = {.shape = site->shape, .from = site->pose, .to = site->pose};
        double distance = vec3_distance(settler->pose.position, site->pose.position);
        VrMeeting meeting;
        if (site->kind == VR_SITE && distance < least &&
            vr_time_of_impact(&way, &region, &meeting)) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

static void place_settler(VrRun *run, VrItem *settler)
{
    VrItem *dino = vr_seat_under(run, settler, VR_KIND_DINO);
    if (dino) {
        vr_seat(run, settler, dino);
        return;
    }
    /* One that merely stands on a site from the start was not dropped there. */
    int site = settler->thrower == VR_NO_HAND ? VR_NONE : site_touched(run, settler);
    if (site != VR_NONE && site + 1 != settler->piece.site) {
        settler->piece.site = site + 1;
        settler->piece.sheriff = false;
        report_job(run, settler, run->scene->volumes[site].job, vr_volume_name(site));
    }
    if (site != VR_NONE) {
        settler->thrower = VR_NO_HAND; /* One drop gives one job. */
    }
}

void vr_place_settlers(VrRun *run)
{
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (item->kind == VR_KIND_SETTLER && vr_is_loose(item)) {
            place_settler(run, item);
        }
    }
}

static bool acts_on(const VrRun *run, VrTool tool, VrCollider collider)
{
    const VrItem *item = vr_collider_item(run, collider);
    if (item && (vr_is_follower(item) || item->kind == VR_KIND_TOOL)) {
        return false;
    }
    if (tool == VR_HAMMER) {
        return item && item->piece.blows_left > 0 && item->holder == VR_NO_HAND;
    }
    if (tool == VR_BADGE) {
        return item && item->kind == VR_KIND_SETTLER && !item->piece.sheriff;
    }
    return vr_collider_shape(run, collider)->kind != VR_PLANE;
}

/* The first thing in its way that the tool can act on, or VR_NONE. What it was touching already
 * comes before all else, as that is still the same touch. */
static VrCollider first_touched(const VrRun *run, const VrItem *tool, VrThing touching)
{
    VrSweep way = vr_item_sweep(run, tool);
    VrTool type = vr_item_spec(run, tool).tool;
    VrFound nearby = vr_nearby(run, vr_sweep_bounds(&way));
    VrCollider first = VR_NONE;
    double earliest = INFINITY;
    for (size_t i = 0; i < nearby.count; i++) {
        VrCollider collider = nearby.at[i];
        Pose pose = vr_collider_pose(run, collider, run->state->time);
        VrSweep other = {.shape = *vr_collider_shape(run, collider), .from = pose, .to = pose};
        VrMeeting meeting;
        if (!acts_on(run, type, collider) || !vr_time_of_impact(&way, &other, &meeting)) {
            continue;
        }
        if (vr_same_thing(vr_collider_name(run, collider), touching)) {
            return collider;
        }
        if (meeting.fraction < earliest) {
            earliest = meeting.fraction;
            first = collider;
        }
    }
    return first;
}

static void strike_blow(VrRun *run, VrItem *building)
{
    vr_item_changed(run, building);
    if (--building->piece.blows_left == 0) {
        VrEvent *event = vr_emit(run, VR_EVENT_BUILT);
        event->item = building->name;
        event->position = building->pose.position;
        vr_measure(run, VR_MEASURE_BUILDINGS, 1);
    }
}

static void act(VrRun *run, const VrItem *tool, VrCollider collider)
{
    VrTool type = vr_item_spec(run, tool).tool;
    VrEvent *event = vr_emit(run, VR_EVENT_USE);
    event->hand = tool->holder;
    event->item = tool->name;
    event->other = vr_collider_name(run, collider);
    event->word = vr_tool_names[type];
    VrItem *item = vr_collider_item(run, collider);
    if (item && type == VR_HAMMER) {
        strike_blow(run, item);
    } else if (item && type == VR_BADGE) {
        item->piece.site = 0;
        item->piece.sheriff = true;
        report_job(run, item, "sheriff", tool->name);
    }
}

void vr_use_tool(VrRun *run, VrDevice hand)
{
    VrThing *touched = &run->state->table.hands[hand].touched;
    const VrItem *tool = vr_held_item(run, hand);
    VrCollider collider =
        tool && tool->kind == VR_KIND_TOOL ? first_touched(run, tool, *touched) : VR_NONE;
    if (collider == VR_NONE) {
        *touched = (VrThing){VR_NOTHING, 0, 0};
    } else if (!vr_same_thing(*touched, vr_collider_name(run, collider))) {
        *touched = vr_collider_name(run, collider);
        act(run, tool, collider);
    }
}
