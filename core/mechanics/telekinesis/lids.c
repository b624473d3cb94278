/* A lid follows the hand that holds it round its hinge, and stays where it is left. */
#include "core/model/lids.h"

#include "core/mechanics/telekinesis/rooms.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/rig.h"

/* A hand this near the hinge has no leverage. */
#define MIN_LEVER 0.01 /* m, in the room */

static int lid_in_reach(const VrRun *run, VrDevice hand)
{
    int nearest = VR_NONE;
    double least = vr_player_sized(run, run->params->grab_radius);
    const VrLidGrip *other = &run->state->telekinesis.lid_grips[vr_other_hand(hand)];
    for (int lid = 0; lid < run->scene->lid_count; lid++) {
        Pose pose = vr_lid_pose(run, lid);
        double distance = vr_distance_to_shape(vr_device_pose(run, hand)->position,
                                               &run->scene->lids[lid].closed.shape, &pose);
        if (distance <= least && !(other->holding && other->lid == lid)) {
            least = distance;
            nearest = lid;
        }
    }
    return nearest;
}

/* From the hinge straight out to a point, in the closed lid's frame. */
static Vec3 lever_to(const VrLid *lid, Vec3 point)
{
    Vec3 arm = vec3_sub(pose_local_point(lid->closed.pose, point), lid->hinge);
    return vec3_add_scaled(arm, lid->axis, -vec3_dot(arm, lid->axis));
}

static double degrees_swung(const VrRun *run, const VrLid *lid, Vec3 from, Vec3 to)
{
    Vec3 before = lever_to(lid, from);
    Vec3 after = lever_to(lid, to);
    if (vr_min(vec3_length(before), vec3_length(after)) < vr_player_sized(run, MIN_LEVER)) {
        return 0;
    }
    return vr_degrees(
        vr_atan2(vec3_dot(vec3_cross(before, after), lid->axis), vec3_dot(before, after)));
}

static void set_angle(VrRun *run, int lid, double angle)
{
    const VrLid *spec = &run->scene->lids[lid];
    Pose pose = vr_lid_pose(run, lid);
    vr_wake_around(run, &spec->closed.shape, &pose);
    run->state->telekinesis.lid_turns[lid] = angle - spec->start_angle;
    pose = vr_lid_pose(run, lid);
    VrBounds bounds = vr_shape_bounds(&spec->closed.shape, &pose);
    vr_grid_place(run->workspace->grid, vr_lid_solid(run->scene, lid), &bounds);
    vr_wake_around(run, &spec->closed.shape, &pose);
}

static void swing(VrRun *run, VrDevice hand, VrLidGrip *grip)
{
    const VrLid *spec = &run->scene->lids[grip->lid];
    Vec3 position = vr_device_pose(run, hand)->position;
    grip->angle += degrees_swung(run, spec, grip->position, position);
    grip->position = position;
    bool was_open = vr_lid_is_open(run, grip->lid);
    set_angle(run, grip->lid, vr_clamp(grip->angle, 0, spec->max_angle));
    if (vr_lid_is_open(run, grip->lid) != was_open) {
        VrEvent *event = vr_emit(run, VR_EVENT_LID);
        event->hand = hand;
        event->other = (VrThing){VR_THING_SOLID, vr_lid_solid(run->scene, grip->lid), 0};
        event->word = was_open ? "closed" : "open";
    }
}

void vr_work_lid(VrRun *run, VrDevice hand)
{
    VrLidGrip *grip = &run->state->telekinesis.lid_grips[hand];
    int button = run->params->grab_button;
    if (grip->holding) {
        swing(run, hand, grip);
        grip->holding = vr_is_down(run, hand, button);
        return;
    }
    if (!vr_is_pressed(run, hand, button) || vr_held_item(run, hand)) {
        return;
    }
    int lid = lid_in_reach(run, hand);
    if (lid != VR_NONE) {
        vr_take_press(run, hand, button);
        *grip = (VrLidGrip){true, lid, vr_device_pose(run, hand)->position, vr_lid_angle(run, lid)};
    }
}
