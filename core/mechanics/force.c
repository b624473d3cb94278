#include "core/mechanics/force.h"

#include "core/model/limits.h"
#include "core/physics/colliders.h"
#include "core/physics/dynamics.h"
#include "core/player/attempts.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/permission.h"
#include "core/player/rig.h"

static VrEvent *emit_power(VrRun *run, VrEventType type, VrDevice hand)
{
    VrEvent *event = vr_emit(run, type);
    event->hand = hand;
    event->first_thing = run->events.things.count;
    return event;
}

static void list_item(VrRun *run, VrEvent *event, const VrItem *item)
{
    *VR_APPEND(run->events.things) = item->name;
    event->thing_count++;
}

static bool is_free(const VrItem *item)
{
    return item->holder == VR_NO_HAND && !item->chasing && item->kind != VR_KIND_BOLT;
}

typedef struct {
    VrShape shape;
    Pose pose;
} Box;

static Box box_ahead_of(const VrRun *run, Pose start)
{
    const VrParams *params = run->params;
    Vec3 size = vec3_scale((Vec3){params->force_width, params->force_height, params->force_range},
                           vr_player_sized(run, 1));
    return (Box){vr_box(size), {pose_point(start, (Vec3){0, 0, size.z / 2}), start.rotation}};
}

static VrFound near_box(const VrRun *run, const Box *box)
{
    return vr_nearby(run, vr_shape_bounds(&box->shape, &box->pose));
}

/* NULL unless the collider is a free item that reaches into the box. */
static VrItem *body_in(const VrRun *run, const Box *box, VrCollider collider)
{
    VrItem *item = vr_collider_item(run, collider);
    bool inside = item && is_free(item) &&
                  vr_distance(&item->shape, &item->pose, &box->shape, &box->pose).distance <= 0;
    return inside ? item : NULL;
}

static void push_body(VrRun *run, VrItem *body, Vec3 direction)
{
    double speed = vr_min(run->params->force_push_base, run->params->force_push_max / body->mass);
    vr_measure(run, VR_MEASURE_FORCE_PUSHED, 1);
    vr_wake(run, body);
    body->still_ticks = 0;
    body->velocity.linear =
        vec3_limit(vec3_add_scaled(body->velocity.linear, direction, vr_player_sized(run, speed)),
                   VR_MAX_SPEED);
}

static void push(VrRun *run, VrDevice hand, Vec3 room_start, Vec3 room_way)
{
    Vec3 direction = vec3_unit_or(vr_world_vector(run, room_way), VEC3_FORWARD);
    Pose start = vr_world_pose(run, (Pose){room_start, quat_look(room_way, VEC3_UP)});
    Box box = box_ahead_of(run, start);
    VrEvent *event = emit_power(run, VR_EVENT_PUSH, hand);
    event->position = start.position;
    event->velocity = direction;
    VrFound nearby = near_box(run, &box);
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *body = body_in(run, &box, nearby.at[i]);
        if (body && body->motion != VR_STUCK) {
            push_body(run, body, direction);
            list_item(run, event, body);
        }
    }
}

static bool takes_press(VrRun *run, VrDevice hand, int button)
{
    return !vr_held_item(run, hand) && vr_take_press(run, hand, button);
}

/* The way is taken in the room, so that the rig's motion aims nothing. */
void vr_force_push(VrRun *run, VrDevice hand)
{
    if (!run->params->force_enabled) {
        return;
    }
    VrForceHand *state = &run->state->force.hands[hand];
    Vec3 position = run->state->devices[hand].room_pose.position;
    if (takes_press(run, hand, run->params->force_push_button)) {
        state->pushing = true;
        state->push_start = position;
    } else if (state->pushing && !vr_is_down(run, hand, run->params->force_push_button)) {
        state->pushing = false;
        Vec3 way = vec3_sub(position, state->push_start);
        if (vec3_length(way) >= run->params->force_push_travel) {
            push(run, hand, state->push_start, way);
        }
    }
}

static void hold_body(VrRun *run, VrDevice hand, VrItem *body)
{
    Pose place = pose_relative(*vr_device_pose(run, hand), body->pose);
    place.position = vec3_scale(place.position, 1 / vr_player_sized(run, 1));
    vr_measure(run, VR_MEASURE_FORCE_GRABBED, 1);
    vr_settle_attempt(run, body, vr_missed(run));
    body->force_hold = (VrForceHold){run->state->force.hands[hand].grab, place};
    body->chasing = true;
    body->live = body->nose_first = false;
    vr_wake(run, body);
    if (body->motion == VR_STUCK) {
        vr_set_motion(run, body, VR_FLYING);
    }
}

static void grab(VrRun *run, VrDevice hand)
{
    run->state->force.hands[hand].grab = ++run->state->force.grabs_made;
    Box box = box_ahead_of(run, *vr_device_pose(run, hand));
    VrEvent *event = emit_power(run, VR_EVENT_FORCE_GRAB, hand);
    VrFound nearby = near_box(run, &box);
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *body = body_in(run, &box, nearby.at[i]);
        if (body && vr_may_grab(run, hand, body)) {
            hold_body(run, hand, body);
            list_item(run, event, body);
        }
    }
}

/* A hand may have taken it out of the grab since. */
static bool is_held_by(const VrRun *run, const VrItem *item, VrDevice hand)
{
    return item->force_hold.grab == run->state->force.hands[hand].grab && item->chasing &&
           item->holder == VR_NO_HAND;
}

static void let_go(VrRun *run, VrDevice hand)
{
    VrEvent *event = emit_power(run, VR_EVENT_FORCE_RELEASE, hand);
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (is_held_by(run, item, hand)) {
            item->chasing = false;
            list_item(run, event, item);
        }
    }
    run->state->force.hands[hand].grab = 0;
}

void vr_force_grab(VrRun *run, VrDevice hand)
{
    int button = run->params->force_grab_button;
    if (run->state->force.hands[hand].grab == 0) {
        if (run->params->force_enabled && takes_press(run, hand, button)) {
            grab(run, hand);
        }
    } else if (!vr_is_down(run, hand, button) || vr_held_item(run, hand)) {
        let_go(run, hand);
    }
}

/* Its lag decays exponentially, by as much in a second at any physics rate. */
static void chase_place(const VrRun *run, VrDevice hand, VrItem *body)
{
    const VrParams *params = run->params;
    Pose place = body->force_hold.place;
    place.position = vec3_scale(place.position, vr_player_sized(run, 1));
    Pose goal = pose_compose(*vr_device_pose(run, hand), place);
    double rate = params->force_grab_rate / (1 + body->mass / params->force_grab_mass);
    vr_chase(run, body, goal, goal, -vr_expm1(-rate * run->tick_length) * params->physics_rate);
    body->velocity.linear =
        vec3_limit(body->velocity.linear, vr_player_sized(run, params->force_grab_max_speed));
}

void vr_drive_force_grab(VrRun *run, VrDevice hand)
{
    if (run->state->force.hands[hand].grab == 0) {
        return;
    }
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (is_held_by(run, item, hand)) {
            chase_place(run, hand, item);
        }
    }
}
