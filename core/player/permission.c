#include "core/player/permission.h"

#include "core/geometry/sweep.h"
#include "core/model/lids.h"
#include "core/player/devices.h"

static bool must_stay_on_board(const VrRun *run, const VrItem *item)
{
    if (run->state->shrink.context == VR_OUT) {
        return false;
    }
    bool set_flag = item->kind == VR_KIND_FLAG && item->piece.seated;
    return set_flag || (item->kind == VR_KIND_TOWER && !run->params->scale_carry_while_in);
}

static bool is_behind_closed_lid(const VrRun *run, Vec3 from, Vec3 point)
{
    for (int lid = 0; lid < run->scene->lid_count; lid++) {
        if (vr_lid_is_open(run, lid)) {
            continue;
        }
        Pose pose = vr_lid_pose(run, lid);
        VrMeeting meeting;
        if (vr_cast_ray(from, point, &run->scene->lids[lid].closed.shape, &pose, &meeting)) {
            return true;
        }
    }
    return false;
}

bool vr_may_grab(const VrRun *run, VrDevice hand, const VrItem *item)
{
    Vec3 palm = vr_device_pose(run, hand)->position;
    if (vr_track_has(run->track, VR_HEAD) &&
        is_behind_closed_lid(run, vr_device_pose(run, VR_HEAD)->position, palm)) {
        return false;
    }
    return !must_stay_on_board(run, item) && !is_behind_closed_lid(run, palm, item->pose.position);
}
