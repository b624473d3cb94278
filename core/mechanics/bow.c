#include "core/mechanics/bow.h"

#include "core/model/limits.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/launch_velocity.h"
#include "core/player/rig.h"

static bool is_longbow(const VrRun *run)
{
    return run->params->bow_model == VR_BOW_LONGBOW;
}

/* The longbow also takes a button that was pressed before the hand arrived. */
static bool wants_to_nock(const VrRun *run, VrDevice hand)
{
    if (!is_longbow(run)) {
        return vr_is_pressed(run, hand, run->params->bow_button);
    }
    return vr_is_down(run, hand, run->params->bow_button) &&
           run->state->time + VR_TIME_SLACK >= run->state->strings[hand].ready_time;
}

/* In the room, as the hand alone would hold it. */
static Pose unaimed_pose(const VrRun *run, const VrItem *bow)
{
    Pose hand = run->state->devices[bow->holder].room_pose;
    return (Pose){hand.position,
                  quat_multiply(hand.rotation, vr_item_spec(run, bow).grip.rotation)};
}

static void nock(VrRun *run, VrDevice hand)
{
    const VrDeviceState *devices = run->state->devices;
    const VrItem *bow = vr_item_in_palm(run, vr_other_hand(hand));
    if (!bow || bow->kind != VR_KIND_BOW || vr_held_item(run, hand)) {
        return;
    }
    Pose pose = unaimed_pose(run, bow);
    Vec3 rest = is_longbow(run) ? vr_longbow_nock(run->params, pose.position, pose.rotation)
                                : pose.position;
    if (vec3_distance(devices[hand].room_pose.position, rest) > run->params->bow_nock_radius) {
        return;
    }
    vr_take_press(run, hand, run->params->bow_button);
    run->state->strings[hand] = (VrString){.nocked = true,
                                           .bow = vr_handle(run, bow),
                                           .rotation = pose.rotation,
                                           .nocked_rotation = pose.rotation,
                                           .nocked_time = run->state->time};
    VrEvent *event = vr_emit(run, VR_EVENT_NOCK);
    event->hand = hand;
    event->item = bow->name;
}

/* Unity's Quaternion.Lerp. */
static Quat blend_rotations(Quat from, Quat to, double share)
{
    double to_share = quat_dot(from, to) < 0 ? -share : share;
    double from_share = 1 - share;
    return quat_normalize(
        (Quat){from.x * from_share + to.x * to_share, from.y * from_share + to.y * to_share,
               from.z * from_share + to.z * to_share, from.w * from_share + to.w * to_share});
}

static void draw_longbow(const VrRun *run, VrString *string, Pose bow_hand, Vec3 string_hand,
                         const Pose *head)
{
    const VrParams *params = run->params;
    double blend = vr_ramp(run->state->time - string->nocked_time, 0, params->longbow_blend_time);
    VrLongbowAim aim = vr_aim_longbow(params, bow_hand, string->rotation, string_hand, head);
    string->rotation = blend_rotations(string->nocked_rotation, aim.rotation, blend);
    string->direction = vr_longbow_direction(params, string->rotation);
    if (aim.is_behind) {
        string->draw = vr_min(params->bow_max_draw, blend * aim.draw);
    }
}

static void draw_plain_bow(const VrRun *run, VrString *string, Pose bow_hand, Vec3 string_hand,
                           const Pose *head)
{
    VrBowAim aim = vr_aim_bow(run->params, bow_hand, string_hand, head);
    string->rotation = quat_look(aim.direction, quat_forward(bow_hand.rotation));
    string->direction = aim.direction;
    string->draw = aim.draw;
}

static void draw(VrRun *run, VrDevice hand)
{
    VrState *state = run->state;
    VrDevice bow_hand = vr_other_hand(hand);
    const VrDeviceState *devices = state->devices;
    const Pose *head = vr_track_has(run->track, VR_HEAD) ? &devices[VR_HEAD].room_pose : NULL;
    VrString *string = &state->strings[hand];
    Vec3 string_hand = devices[hand].room_pose.position;
    if (is_longbow(run)) {
        draw_longbow(run, string, unaimed_pose(run, vr_held_item(run, bow_hand)), string_hand,
                     head);
    } else {
        draw_plain_bow(run, string, devices[bow_hand].room_pose, string_hand, head);
    }
    string->origin = devices[bow_hand].room_pose.position;
    string->tracking_lost = devices[hand].lost || devices[bow_hand].lost;
    if (is_longbow(run) || run->params->bow_aim != VR_BOW_AIM_BOW_HAND) {
        state->hands[bow_hand].aimed = true;
        state->hands[bow_hand].aim = string->rotation;
    }
}

static void shoot(VrRun *run, VrDevice hand)
{
    VrString *string = &run->state->strings[hand];
    string->ready_time = run->state->time + run->params->longbow_reload_time;
    Pose start = vr_world_pose(run, (Pose){string->origin, quat_look(string->direction, VEC3_UP)});
    Vec3 velocity = vec3_scale(string->direction, vr_arrow_speed(run->params, string->draw));
    vr_release_item(
        run, vr_make_item(run, VR_KIND_ARROW, start, vr_player_sized(run, 1)),
        &(VrRelease){.hand = hand,
                     .weapon = VR_KIND_BOW,
                     .velocity.linear = vr_world_vector(run, velocity),
                     .hand_speed = NAN,
                     .is_attempt = true,
                     .tracking_lost = string->tracking_lost || run->state->devices[hand].lost});
}

void vr_work_bow(VrRun *run, VrDevice hand)
{
    VrString *string = &run->state->strings[hand];
    if (!string->nocked && wants_to_nock(run, hand)) {
        nock(run, hand);
    }
    if (!string->nocked) {
        return;
    }
    const VrItem *bow = vr_item(run, string->bow);
    bool bow_is_held = bow && bow->holder == vr_other_hand(hand);
    if (bow_is_held && vr_is_down(run, hand, run->params->bow_button)) {
        draw(run, hand);
        return;
    }
    string->nocked = false;
    run->state->hands[vr_other_hand(hand)].aimed = false;
    if (bow_is_held && string->draw >= run->params->bow_min_draw) {
        shoot(run, hand);
        return;
    }
    VrEvent *event = vr_emit(run, VR_EVENT_UNNOCK);
    event->hand = hand;
    event->numbers[0] = string->draw;
}
