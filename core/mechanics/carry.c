#include "core/mechanics/carry.h"

#include "core/model/limits.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/rig.h"

/* Acceleration is taken between two spans of this many seconds, as tremor would swamp that of
 * single samples. */
#define ACCELERATION_SPAN 0.04

/* Where the item should be at the tick's start and at its end. */
typedef struct {
    Pose from, to;
} Way;

/* Neither the rig's motion, nor a gap, nor a mechanic's turn of the item is a swing. */
static Way way_of_grip(VrRun *run, VrDevice hand)
{
    VrHand *state = &run->state->hands[hand];
    const VrDeviceState *device = &run->state->devices[hand];
    bool turned = state->aimed || vr_is_flipped(run, hand);
    Way way = {state->gripped, vr_grip_pose(run, hand)};
    state->snapped = run->state->rig_moved || device->jumped || turned != state->turned;
    state->turned = turned;
    state->gripped = way.to;
    if (state->snapped) {
        way.from = pose_compose(vr_world_pose(run, device->tick_start_room_pose),
                                pose_relative(device->pose, way.to));
    }
    return way;
}

static Way swim_after(VrRun *run, VrDevice hand, const VrItem *item, Way grip)
{
    Pose lag = run->state->hands[hand].lag;
    lag.position = vec3_scale(lag.position, vr_player_sized(run, 1));
    Pose from = pose_compose(grip.from, lag);
    double share = -vr_expm1(-run->params->grab_follow_rate / item->mass * run->tick_length);
    Pose to = pose_interpolate(from, grip.to, share);
    to.rotation = quat_normalize(to.rotation);
    vr_set_lag(run, hand, to);
    return (Way){from, to};
}

/* The latest sample that is a span before `sample`; false if a gap lies between. */
static bool span_back(const VrRun *run, VrDevice hand, size_t sample, size_t *earlier)
{
    const VrTrack *track = run->track;
    double time = track->times[sample] - ACCELERATION_SPAN + VR_TIME_SLACK;
    for (*earlier = sample; track->times[*earlier] > time; --*earlier) {
        if (!vr_track_is_continuous(track, hand, *earlier, run->params->track_max_speed)) {
            return false;
        }
    }
    return true;
}

static Vec3 mean_velocity(const VrTrack *track, VrDevice hand, size_t from, size_t to)
{
    const Pose *poses = track->devices[hand].poses;
    return vec3_scale(vec3_sub(poses[to].position, poses[from].position),
                      1 / (track->times[to] - track->times[from]));
}

static double acceleration_at(const VrRun *run, VrDevice hand, size_t last)
{
    size_t middle = 0;
    size_t first = 0;
    if (!span_back(run, hand, last, &middle) || !span_back(run, hand, middle, &first)) {
        return 0;
    }
    const VrTrack *track = run->track;
    return vec3_distance(mean_velocity(track, hand, middle, last),
                         mean_velocity(track, hand, first, middle)) /
           ((track->times[last] - track->times[first]) / 2);
}

static bool collides_now(VrRun *run, VrDevice hand)
{
    const VrParams *params = run->params;
    if (params->grab_collision != VR_COLLISION_ACCELERATION) {
        return params->grab_collision == VR_COLLISION_DROP;
    }
    VrHand *state = &run->state->hands[hand];
    size_t sample = vr_current_sample(run);
    if (acceleration_at(run, hand, sample) > params->grab_collision_acceleration) {
        state->collide_until = run->track->times[sample] + params->grab_collision_time;
    }
    return run->state->time < state->collide_until;
}

static void move_through_things(VrRun *run, VrItem *item, Way way)
{
    if (item->chasing) {
        vr_set_motion(run, item, VR_HELD);
        item->chasing = false;
    }
    item->previous_pose = way.from;
    item->pose = way.to;
    Vec3 step = vec3_sub(way.to.position, way.from.position);
    item->velocity = (Velocity){vec3_scale(step, run->params->physics_rate), VEC3_ZERO};
    vr_item_moved(run, item);
}

static void move_as_body(VrRun *run, VrDevice hand, VrItem *item, Way way)
{
    if (!item->chasing) {
        item->chasing = true;
        item->first_tick = run->state->tick;
        vr_set_motion(run, item, VR_FLYING);
        vr_place_item(run, item, way.from);
    }
    vr_chase_grip(run, hand, item, way.from, way.to);
}

static void slip(VrRun *run, VrDevice hand, VrItem *item, double lag)
{
    vr_measure(run, VR_MEASURE_UNINTENDED_DROPS, 1);
    VrEvent *event = vr_emit(run, VR_EVENT_SLIP);
    event->hand = hand;
    event->item = item->name;
    event->numbers[0] = lag;
    vr_release_item(run, item,
                    &(VrRelease){.hand = hand, .velocity = item->velocity, .is_drop = true});
}

/* How far the world has kept a colliding item from its place, in room units. */
static double hold_up(const VrRun *run, VrDevice hand, const VrItem *item, Way way)
{
    if (!item->chasing || run->state->hands[hand].snapped) {
        return 0;
    }
    return vec3_distance(item->pose.position, way.from.position) / vr_player_sized(run, 1);
}

void vr_carry(VrRun *run, VrDevice hand)
{
    VrItem *item = vr_item_in_palm(run, hand);
    if (!item) {
        return;
    }
    const VrParams *params = run->params;
    const VrHand *state = &run->state->hands[hand];
    if (run->state->rig_moved && !vr_kind_is(item->kind, VR_BOARD_PIECE)) {
        vr_scale_item(item, vr_player_sized(run, state->item_scale));
    }
    Way way = way_of_grip(run, hand);
    if (params->grab_follow != VR_FOLLOW_SNAP) {
        /* An item that was taken by its far end may start beyond the link's length. */
        double max_lag = vr_max(params->grab_break_distance, vec3_length(state->lag.position));
        way = swim_after(run, hand, item, way);
        if (params->grab_follow == VR_FOLLOW_LINK && vec3_length(state->lag.position) > max_lag) {
            slip(run, hand, item, vec3_length(state->lag.position));
            return;
        }
    }
    double held_up = hold_up(run, hand, item, way);
    if (params->grab_collision == VR_COLLISION_DROP && held_up > params->grab_drop_distance) {
        slip(run, hand, item, held_up);
    } else if (collides_now(run, hand)) {
        move_as_body(run, hand, item, way);
    } else {
        move_through_things(run, item, way);
    }
}
