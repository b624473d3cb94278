#include "core/mechanics/telekinesis/reticle.h"

#include "core/physics/rays.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/rig.h"

const VrDeviceState *vr_ray_source(const VrRun *run, VrDevice hand)
{
    bool by_head = run->params->telekinesis_ray == VR_RAY_HEAD && vr_track_has(run->track, VR_HEAD);
    return &run->state->devices[by_head ? VR_HEAD : hand];
}

static Vec3 approach(Vec3 direction, Vec3 goal, double seconds, double time_constant)
{
    double share = time_constant > 0 ? -vr_expm1(-seconds / time_constant) : 1;
    return vec3_unit_or(vec3_lerp(direction, goal, share), goal);
}

/* A move's size is taken from where the hand has lately rested. Taken from the reticle, it would
 * vanish as that caught up, and the end of a flick would crawl as a small move does. */
static void smooth(const VrParams *params, VrReticle *reticle, double seconds)
{
    Vec3 raw = reticle->raw_direction;
    double move = vr_degrees(vec3_angle(reticle->rest_direction, raw));
    reticle->looseness =
        vr_ramp(move, params->telekinesis_damp_angle, params->telekinesis_pass_angle);
    double tightness = 1 - reticle->looseness;
    reticle->direction = approach(reticle->direction, raw, seconds,
                                  params->telekinesis_smooth_time * tightness * tightness);
    /* The larger the move, the sooner the old rest is forgotten. */
    double haste = vr_max(1, move / vr_max(params->telekinesis_pass_angle, 1));
    reticle->rest_direction =
        approach(reticle->rest_direction, raw, seconds, params->telekinesis_smooth_time / haste);
}

static bool is_takeable(const VrItem *item)
{
    return item && item->holder == VR_NO_HAND && !item->chasing && item->kind != VR_KIND_BOLT;
}

static bool stops_ray(const VrRun *run, VrCollider collider, const void *unused)
{
    (void)unused;
    const VrItem *item = vr_collider_item(run, collider);
    return !item || is_takeable(item);
}

static bool is_hidden(const VrRun *run, VrCollider collider, const void *unused)
{
    (void)unused;
    const VrItem *item = vr_collider_item(run, collider);
    return is_takeable(item) && item->piece.hidden;
}

typedef struct {
    Vec3 position;
    VrItem *item; /* may be NULL */
} Spot;

static Spot cast(const VrRun *run, Vec3 start, Vec3 end, VrRayFilter *accept)
{
    VrRayHit hit;
    if (!vr_cast_into_world(run, start, end, accept, NULL, &hit)) {
        return (Spot){end, NULL};
    }
    return (Spot){vec3_lerp(start, end, hit.meeting.fraction), vr_collider_item(run, hit.collider)};
}

static Vec3 ray_end(const VrRun *run, Vec3 start, Vec3 direction)
{
    return vec3_add_scaled(start, direction, vr_player_sized(run, run->params->telekinesis_range));
}

static Spot hidden_spot(const VrRun *run, Vec3 start, Vec3 direction)
{
    return run->scene->volume_count ? cast(run, start, ray_end(run, start, direction), is_hidden)
                                    : (Spot){start, NULL};
}

/* The reticle is drawn over everything, so the player takes it to be on whatever covers it. */
static Spot snapped(const VrRun *run, Spot spot)
{
    if (!run->params->telekinesis_snap || !vr_track_has(run->track, VR_HEAD)) {
        return spot;
    }
    Vec3 eye = vr_device_pose(run, VR_HEAD)->position;
    Spot seen = hidden_spot(run, eye, vec3_unit_or(vec3_sub(spot.position, eye), VEC3_ZERO));
    if (!seen.item) {
        seen = cast(run, eye, spot.position, stops_ray);
    }
    return seen.item ? seen : spot;
}

static Spot pointed_at(const VrRun *run, VrDevice hand, Vec3 start, Vec3 direction)
{
    bool is_free = !vr_held_item(run, hand);
    Spot spot = hidden_spot(run, start, direction);
    if (spot.item && is_free) {
        return spot;
    }
    spot = cast(run, start, ray_end(run, start, direction), stops_ray);
    return is_free ? snapped(run, spot) : (Spot){spot.position, NULL};
}

void vr_aim_reticle(VrRun *run, VrDevice hand)
{
    VrReticle *reticle = &run->state->telekinesis.reticles[hand];
    const VrDeviceState *source = vr_ray_source(run, hand);
    reticle->raw_direction = quat_forward(source->room_pose.rotation);
    if (!reticle->started) {
        reticle->started = true;
        reticle->direction = reticle->rest_direction = reticle->raw_direction;
    }
    smooth(run->params, reticle, run->state->time - reticle->time);
    reticle->time = run->state->time;

    Spot spot = pointed_at(run, hand, source->pose.position,
                           quat_rotate(run->state->rig_rotation, reticle->direction));
    reticle->position = spot.position;
    if (spot.item != vr_item(run, reticle->item)) {
        reticle->item = vr_handle(run, spot.item);
        VrEvent *event = vr_emit(run, VR_EVENT_RETICLE);
        event->hand = hand;
        event->item = spot.item ? spot.item->name : event->item;
    }
}

/* Both jitters are taken at one depth, so that the edge of a near thing does not count. */
static void measure(VrRun *run, const VrReticle *before, const VrReticle *now, double depth)
{
    double lag = vr_degrees(vec3_angle(now->direction, now->raw_direction));
    vr_measure(run, VR_MEASURE_RETICLE_LAG, lag);
    vr_measure(run, VR_MEASURE_PEAK_LAG, lag);
    if (before->started && now->looseness == 0) {
        vr_measure(run, VR_MEASURE_RAW_JITTER,
                   depth * vec3_distance(now->raw_direction, before->raw_direction));
        vr_measure(run, VR_MEASURE_RETICLE_JITTER,
                   depth * vec3_distance(now->direction, before->direction));
    }
}

void vr_tick_reticle(VrRun *run, VrDevice hand)
{
    VrReticle *reticle = &run->state->telekinesis.reticles[hand];
    const VrReticle before = *reticle;
    vr_aim_reticle(run, hand);
    const Pose *source = &vr_ray_source(run, hand)->pose;
    Vec3 end = ray_end(run, source->position, quat_forward(source->rotation));
    reticle->raw_position = cast(run, source->position, end, stops_ray).position;
    measure(run, &before, reticle,
            vec3_distance(source->position, reticle->position) / run->state->rig.scale);
}
