#include "core/model/lids.h"

Pose vr_lid_pose(const VrRun *run, int lid)
{
    const VrLid *spec = &run->scene->lids[lid];
    Quat turn = quat_exp(vec3_scale(spec->axis, vr_radians(vr_lid_angle(run, lid))));
    Vec3 shift = vec3_sub(spec->hinge, quat_rotate(turn, spec->hinge));
    return pose_compose(spec->closed.pose, (Pose){shift, turn});
}
