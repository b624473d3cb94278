#include "core/player/lodging.h"

#include "core/model/lids.h"
#include "core/physics/colliders.h"
#include "core/physics/items.h"

static VrHostKind kind_of_host(const VrRun *run, VrCollider collider)
{
    int target = vr_collider_target(run, collider);
    if (target != VR_NONE) {
        return run->scene->targets[target].path_count > 1 ? VR_HOST_WALKER : VR_HOST_FIXED;
    }
    return collider >= vr_lid_solid(run->scene, 0) ? VR_HOST_BODY : VR_HOST_FIXED;
}

void vr_lodge(VrRun *run, VrItem *projectile, const VrStrike *strike)
{
    VrSweep way = vr_collider_sweep(run, strike->other);
    Pose host_pose = vr_sweep_pose(&way, strike->fraction);
    projectile->lodging =
        (VrLodging){.kind = kind_of_host(run, strike->other),
                    .host = strike->other,
                    .host_item = vr_handle(run, vr_collider_item(run, strike->other)),
                    .host_pose = host_pose,
                    .place = pose_relative(host_pose, projectile->pose)};
    run->state->weapons.stuck_in_bodies |= projectile->lodging.kind == VR_HOST_BODY;
    vr_spend_item(run, projectile);
    if (vr_is_in_walker(projectile)) {
        vr_item_moved(run, projectile);
    }
}

Pose vr_lodged_pose(const VrRun *run, const VrItem *projectile)
{
    const VrLodging *lodging = &projectile->lodging;
    return pose_compose(vr_collider_pose(run, lodging->host, run->state->time), lodging->place);
}

/* It stays where the last tick showed it, or where it struck in this one. */
static void outlast_walker(VrRun *run, VrItem *projectile)
{
    VrLodging *lodging = &projectile->lodging;
    int target = vr_collider_target(run, lodging->host);
    if (vr_target_states(run->state)[target].alive) {
        return;
    }
    Pose host_pose = projectile->spent_tick == run->state->tick
                         ? lodging->host_pose
                         : vr_target_pose(&run->scene->targets[target], vr_tick_start(run));
    lodging->kind = VR_HOST_FIXED;
    vr_place_item(run, projectile, pose_compose(host_pose, lodging->place));
}

static bool is_same_pose(Pose a, Pose b)
{
    return vec3_length_squared(vec3_sub(a.position, b.position)) == 0 &&
           a.rotation.x == b.rotation.x && a.rotation.y == b.rotation.y &&
           a.rotation.z == b.rotation.z && a.rotation.w == b.rotation.w;
}

static void follow_body(VrRun *run, VrItem *projectile)
{
    VrLodging *lodging = &projectile->lodging;
    if (!vr_collider_is_world(run, lodging->host) && !vr_item(run, lodging->host_item)) {
        lodging->kind = VR_HOST_FIXED;
        return;
    }
    run->state->weapons.stuck_in_bodies = true;
    Pose host_pose = vr_collider_pose(run, lodging->host, run->state->time);
    if (!is_same_pose(host_pose, lodging->host_pose)) {
        lodging->host_pose = host_pose;
        vr_place_item(run, projectile, pose_compose(host_pose, lodging->place));
    }
}

static bool has_target_gone(const VrRun *run)
{
    for (size_t i = 0; i < run->removed.count; i++) {
        if (run->removed.at[i].class == VR_THING_TARGET) {
            return true;
        }
    }
    return false;
}

void vr_carry_lodged(VrRun *run)
{
    if (!run->state->weapons.stuck_in_bodies && !has_target_gone(run)) {
        return;
    }
    run->state->weapons.stuck_in_bodies = false;
    VR_EACH_SLOT (slot, &run->workspace->spent) {
        VrItem *item = &run->state->items[slot];
        if (item->lodging.kind == VR_HOST_WALKER) {
            outlast_walker(run, item);
        } else if (item->lodging.kind == VR_HOST_BODY) {
            follow_body(run, item);
        }
    }
}
