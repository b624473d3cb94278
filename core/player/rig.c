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
