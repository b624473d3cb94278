#include "core/mechanics/bow.h"

#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/launch_velocity.h"
#include "core/player/rig.h"

static void nock(VrRun *run, VrDevice hand)
{
    const VrDeviceState *devices = run->state->devices;
    const VrItem *bow = vr_held_item(run, vr_other_hand(hand));
    if (!bow || bow->kind != VR_KIND_BOW || vr_held_item(run, hand) ||
        vec3_distance(devices[VR_LEFT].room_pose.position, devices[VR_RIGHT].room_pose.position) >
            run->params->bow_nock_radius ||
        !vr_take_press(run, hand, run->params->bow_button)) {
        return;
    }
    run->state->strings[hand] = (VrString){.nocked = true, .bow = vr_handle(run, bow)};
    VrEvent *event = vr_emit(run, VR_EVENT_NOCK);
    event->hand = hand;
    event->item = bow->name;
}

static void draw(VrRun *run, VrDevice hand)
{
    VrState *state = run->state;
    VrDevice bow_hand = vr_other_hand(hand);
    const VrDeviceState *devices = state->devices;
    const Pose *head = vr_track_has(run->track, VR_HEAD) ? &devices[VR_HEAD].room_pose : NULL;
    VrBowAim aim = vr_aim_bow(run->params, devices[bow_hand].room_pose,
                              devices[hand].room_pose.position, head);
    VrString *string = &state->strings[hand];
    string->origin = devices[bow_hand].room_pose.position;
    string->direction = aim.direction;
    string->draw = aim.draw;
    string->tracking_lost = devices[hand].lost || devices[bow_hand].lost;
    if (run->params->bow_aim != VR_BOW_AIM_BOW_HAND) {
        state->hands[bow_hand].aimed = true;
        state->hands[bow_hand].aim = quat_look(vr_world_vector(run, aim.direction),
                                               quat_forward(devices[bow_hand].pose.rotation));
    }
}

static void shoot(VrRun *run, VrDevice hand)
{
    const VrString *string = &run->state->strings[hand];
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
    if (!string->nocked && vr_is_pressed(run, hand, run->params->bow_button)) {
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
