#include "core/physics/colliders.h"

#include "core/model/lids.h"
#include "core/physics/items.h"
#include "core/physics/targets.h"

VrThing vr_collider_name(const VrRun *run, VrCollider collider)
{
    if (vr_collider_is_world(run, collider)) {
        return (VrThing){VR_THING_SOLID, collider, 0};
    }
    const VrItem *item = vr_collider_item(run, collider);
    return item ? item->name : vr_target_name(vr_collider_target(run, collider));
}

VrSurface vr_collider_surface(const VrRun *run, VrCollider collider)
{
    if (vr_collider_is_world(run, collider)) {
        return run->scene->solids[collider].surface;
    }
    const VrItem *item = vr_collider_item(run, collider);
    return item ? vr_item_spec(run, item).surface
                : run->scene->targets[vr_collider_target(run, collider)].surface;
}

const VrShape *vr_collider_shape(const VrRun *run, VrCollider collider)
{
    if (vr_collider_is_world(run, collider)) {
        return &run->scene->solids[collider].shape;
    }
    const VrItem *item = vr_collider_item(run, collider);
    return item ? &item->shape : &run->scene->targets[vr_collider_target(run, collider)].shape;
}

Pose vr_collider_pose(const VrRun *run, VrCollider collider, double time)
{
    if (vr_collider_is_world(run, collider)) {
        return vr_solid_pose(run, collider);
    }
    const VrItem *item = vr_collider_item(run, collider);
    return item ? item->pose : vr_target_pose_at(run, vr_collider_target(run, collider), time);
}

VrSweep vr_collider_sweep(const VrRun *run, VrCollider collider)
{
    if (vr_collider_is_world(run, collider)) {
        Pose pose = vr_solid_pose(run, collider);
        return (VrSweep){.shape = run->scene->solids[collider].shape, .from = pose, .to = pose};
    }
    int target = vr_collider_target(run, collider);
    return target == VR_NONE ? vr_item_sweep(run, vr_collider_item(run, collider))
                             : vr_target_sweep(run, target, vr_tick_start(run), vr_tick_end(run));
}
