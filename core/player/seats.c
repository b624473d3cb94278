#include "core/player/seats.h"

#include "core/physics/colliders.h"
#include "core/player/attempts.h"

/* The least upward part of a surface's normal that makes it a top: about 45 degrees. */
#define MIN_TOP_NORMAL 0.7

Vec3 vr_top_of(const VrShape *shape, const Pose *pose)
{
    return (Vec3){pose->position.x, vr_shape_bounds(shape, pose).high.y, pose->position.z};
}

static double half_height(const VrItem *item)
{
    return item->shape.half_extents.y + item->shape.radius;
}

static bool is_free_seat(const VrRun *run, const VrItem *base, VrKind kind)
{
    return base && base->kind == kind && !vr_is_follower(base) && !vr_rider(run, base) &&
           !base->piece.seated;
}

/* It lands on any part of the top, or was let go within it. Standing beside it is neither. */
static bool comes_onto(const VrRun *run, const VrItem *item, const VrItem *base)
{
    VrSeparation gap = vr_distance(&item->shape, &item->pose, &base->shape, &base->pose);
    return gap.distance <= run->params->items_seat_gap &&
           (gap.normal.y > MIN_TOP_NORMAL ||
            vr_distance_to_shape(item->pose.position, &base->shape, &base->pose) <= 0);
}

VrItem *vr_seat_under(const VrRun *run, const VrItem *item, VrKind kind)
{
    VrFound nearby = vr_nearby(run, vr_bounds_widen(vr_shape_bounds(&item->shape, &item->pose),
                                                    run->params->items_seat_gap));
    VrItem *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *base = vr_collider_item(run, nearby.at[i]);
        if (!is_free_seat(run, base, kind) || !comes_onto(run, item, base)) {
            continue;
        }
        double distance = vec3_distance(item->pose.position, base->pose.position);
        if (distance < least) {
            least = distance;
            nearest = base;
        }
    }
    return nearest;
}

static void follow(VrRun *run, VrItem *rider, const VrItem *base)
{
    Vec3 seat = {0, half_height(base) + half_height(rider), 0};
    rider->velocity.linear = base->velocity.linear;
    vr_place_item(run, rider, (Pose){pose_point(base->pose, seat), base->pose.rotation});
}

static void report(VrRun *run, VrEventType type, const VrItem *rider, VrThing base)
{
    VrEvent *event = vr_emit(run, type);
    event->item = rider->name;
    event->other = base;
}

static void unseat(VrRun *run, VrItem *rider)
{
    VrItem *base = vr_item(run, rider->piece.base);
    report(run, VR_EVENT_DISMOUNT, rider, base ? base->name : (VrThing){VR_NOTHING, 0, 0});
    if (base && vr_item(run, base->piece.rider) == rider) {
        base->piece.rider = VR_NO_ITEM;
        vr_item_changed(run, base);
    }
    rider->piece.seated = false;
    if (rider->motion == VR_STUCK) {
        vr_set_motion(run, rider, VR_FLYING);
    }
}

void vr_seat(VrRun *run, VrItem *rider, VrItem *base)
{
    if (rider->piece.seated) {
        unseat(run, rider);
    }
    VrOutcome outcome = vr_missed(run);
    outcome.struck = base->name;
    vr_settle_attempt(run, rider, outcome);
    rider->live = false;
    vr_set_motion(run, rider, VR_STUCK);
    rider->piece.seated = true;
    rider->piece.base = vr_handle(run, base);
    base->piece.rider = vr_handle(run, rider);
    run->state->table.has_riders = true;
    follow(run, rider, base);
    vr_item_changed(run, base);
    report(run, VR_EVENT_MOUNT, rider, base->name);
}

void vr_carry_riders(VrRun *run)
{
    if (!run->state->table.has_riders) {
        return;
    }
    /* A base that was removed leaves no trace among the changed items. */
    const VrSlots *slots = run->removed.count ? &run->workspace->used : &run->workspace->changed;
    VR_EACH_SLOT (slot, slots) {
        VrItem *item = &run->state->items[slot];
        if (item->piece.seated && (item->motion != VR_STUCK || !vr_item(run, item->piece.base))) {
            unseat(run, item);
        }
        VrItem *rider = vr_rider(run, item);
        if (rider) {
            follow(run, rider, item);
        }
    }
}
