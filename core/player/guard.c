#include "core/player/guard.h"

#include "core/physics/strikes.h"
#include "core/player/holding.h"
#include "core/player/rig.h"

/* Its motion over this tick. Only a track with a head has a body. */
static VrSweep body_part(const VrRun *run, VrBodyPart part)
{
    const VrParams *params = run->params;
    const VrDeviceState *head = &run->state->devices[VR_HEAD];
    VrShape shape = vr_sphere(params->body_head_radius);
    Vec3 offset = VEC3_ZERO;
    if (part == VR_PART_TORSO) {
        shape = vr_capsule(params->body_torso_radius, params->body_torso_height);
        offset.y = -vr_player_sized(run, params->body_head_radius + params->body_torso_height / 2);
    }
    Vec3 start = vec3_add_scaled(head->pose.position, head->velocity, -run->tick_length);
    return (VrSweep){.shape = vr_shape_scaled(shape, vr_player_sized(run, 1)),
                     .from = {vec3_add(start, offset), QUAT_IDENTITY},
                     .to = {vec3_add(head->pose.position, offset), QUAT_IDENTITY}};
}

static const VrItem *shield_in(const VrRun *run, VrDevice hand)
{
    const VrItem *item = vr_item_in_palm(run, hand);
    return item && item->kind == VR_KIND_SHIELD ? item : NULL;
}

bool vr_has_guard(const VrRun *run)
{
    return vr_track_has(run->track, VR_HEAD) || shield_in(run, VR_LEFT) || shield_in(run, VR_RIGHT);
}

VrBounds vr_guard_bounds(const VrRun *run)
{
    const VrParams *params = run->params;
    const VrDeviceState *head = &run->state->devices[VR_HEAD];
    double body = params->body_head_radius + params->body_torso_height + params->body_torso_radius;
    VrBounds bounds =
        vr_bounds_around(head->pose.position, vr_player_sized(run, body) +
                                                  vec3_length(head->velocity) * run->tick_length);
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        const VrItem *shield = shield_in(run, hand);
        if (shield) {
            VrSweep way = vr_item_sweep(run, shield);
            bounds = vr_bounds_join(bounds, vr_sweep_bounds(&way));
        }
    }
    return bounds;
}

/* Replaces `first` if the two meet before it. */
static bool meets_sooner(const VrRun *run, const VrSweep *way, VrSweep guard, VrGuarding *first)
{
    VrMeeting meeting;
    if (!vr_time_of_impact(way, &guard, &meeting) || meeting.fraction >= first->fraction) {
        return false;
    }
    *first = (VrGuarding){.fraction = meeting.fraction,
                          .point = meeting.separation.point,
                          .normal = meeting.separation.normal,
                          .velocity = vec3_scale(vec3_sub(guard.to.position, guard.from.position),
                                                 run->params->physics_rate)};
    return true;
}

bool vr_find_guarding(const VrRun *run, const VrItem *item, VrGuarding *guarding)
{
    if (!vr_is_incoming(item)) {
        return false;
    }
    VrSweep way = vr_striking_sweep(run, item);
    guarding->fraction = INFINITY;
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        const VrItem *shield = shield_in(run, hand);
        if (shield && meets_sooner(run, &way, vr_item_sweep(run, shield), guarding)) {
            guarding->shield = shield;
        }
    }
    for (VrBodyPart part = 0; part < VR_PART_COUNT && vr_track_has(run->track, VR_HEAD); part++) {
        if (meets_sooner(run, &way, body_part(run, part), guarding)) {
            guarding->part = part;
        }
    }
    /* What starts the tick inside was launched from there, and is on its way out. */
    return guarding->fraction > 0 && guarding->fraction <= 1;
}
