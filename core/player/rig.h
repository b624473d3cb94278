/* The rig places the room in the world. Every player-sized length and speed passes through here. */
#pragma once

#include "core/model/run.h"

/* Moves the devices along with it. The scale is kept within the simulation's limits. */
void vr_set_rig(VrRun *run, VrRig rig);

/* Where any rig puts a point of the room. */
Vec3 vr_rig_point(const VrRig *rig, Vec3 room_point);

/* The rig, moved so that it puts `room_point` at `world_point`. */
VrRig vr_pin_rig(VrRig rig, Vec3 room_point, Vec3 world_point);

/* Makes the step that a recorded rig took. If a mechanic has put the rig elsewhere, the player
 * takes the same step from there, at their present size. */
void vr_step_rig(VrRun *run, const VrRig *from, const VrRig *to);

/* A length or a speed, from room units to the world's. */
static inline double vr_player_sized(const VrRun *run, double room_length)
{
    return room_length * run->state->rig.scale;
}

static inline Vec3 vr_world_vector(const VrRun *run, Vec3 room_vector)
{
    return vec3_scale(quat_rotate(run->state->rig_rotation, room_vector), run->state->rig.scale);
}

static inline Pose vr_world_pose(const VrRun *run, Pose room_pose)
{
    return (Pose){vec3_add(run->state->rig.position, vr_world_vector(run, room_pose.position)),
                  quat_multiply(run->state->rig_rotation, room_pose.rotation)};
}

static inline Velocity vr_world_velocity(const VrRun *run, Velocity room_velocity)
{
    return (Velocity){vr_world_vector(run, room_velocity.linear),
                      quat_rotate(run->state->rig_rotation, room_velocity.angular)};
}
