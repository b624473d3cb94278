#include "core/player/rig.h"

#include "core/model/limits.h"

void vr_set_rig(VrRun *run, VrRig rig)
{
    VrState *state = run->state;
    rig.scale = vr_clamp(rig.scale, VR_MIN_RIG_SCALE, VR_MAX_RIG_SCALE);
    if (vr_same_rig(&rig, &state->rig)) {
        return;
    }
    state->rig = rig;
    state->rig_rotation = quat_from_yaw(vr_radians(rig.yaw_degrees));
    state->rig_moved = true;
    for (int device = 0; device < VR_DEVICE_COUNT; device++) {
        state->devices[device].pose = vr_world_pose(run, state->devices[device].room_pose);
    }
}

static Quat rotation_of(const VrRig *rig)
{
    return quat_from_yaw(vr_radians(rig->yaw_degrees));
}

Vec3 vr_rig_point(const VrRig *rig, Vec3 room_point)
{
    return vec3_add_scaled(rig->position, quat_rotate(rotation_of(rig), room_point), rig->scale);
}

VrRig vr_pin_rig(VrRig rig, Vec3 room_point, Vec3 world_point)
{
    rig.position =
        vec3_add_scaled(world_point, quat_rotate(rotation_of(&rig), room_point), -rig.scale);
    return rig;
}

void vr_step_rig(VrRun *run, const VrRig *from, const VrRig *to)
{
    const VrRig *rig = &run->state->rig;
    if (vr_same_rig(rig, from)) {
        vr_set_rig(run, *to);
        return;
    }
    Vec3 step = quat_unrotate(rotation_of(from), vec3_sub(to->position, from->position));
    vr_set_rig(run, (VrRig){vr_rig_point(rig, vec3_scale(step, 1 / from->scale)),
                            rig->yaw_degrees + (to->yaw_degrees - from->yaw_degrees),
                            rig->scale * (to->scale / from->scale)});
}
