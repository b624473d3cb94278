/* Flags, drops and carriers. They belong to the world, so the player's size never matters. */
#include "core/mechanics/shrink/change.h"
#include "core/mechanics/shrink/shrink.h"
#include "core/model/limits.h"
#include "core/physics/colliders.h"
#include "core/physics/targets.h"
#include "core/player/attempts.h"
#include "core/player/seats.h"

void vr_start_shrinking(VrRun *run)
{
    const VrScene *scene = run->scene;
    VrShrinkState *shrink = &run->state->shrink;
    for (int item = 0; item < scene->item_count + scene->launch_count; item++) {
        shrink->has_towers |= scene->items[item].kind == VR_KIND_TOWER;
    }
    for (int target = 0; target < scene->target_count; target++) {
        shrink->has_towers |= scene->targets[target].drop == VR_KIND_TOWER;
        shrink->has_carriers |= scene->targets[target].carrier;
        shrink->drops_left += scene->targets[target].drop != VR_NONE;
    }
}

static void set_flags(VrRun *run)
{
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *flag = &run->state->items[slot];
        if (flag->kind != VR_KIND_FLAG || !vr_is_loose(flag)) {
            continue;
        }
        VrItem *tower = vr_seat_under(run, flag, VR_KIND_TOWER);
        if (tower && !vr_has_flag(run, tower)) {
            vr_seat(run, flag, tower);
        }
    }
}

static void leave_drop(VrRun *run, int target, double time)
{
    const VrTarget *spec = &run->scene->targets[target];
    Pose pose = vr_target_pose(spec, time);
    pose.position.y = vr_shape_bounds(&spec->shape, &pose).low.y + run->params->scale_drop_height;
    pose.rotation = QUAT_IDENTITY;
    VrThing drop = vr_make_item(run, spec->drop, pose, 1)->name;
    run->state->shrink.drops_left--;

    VrEvent *event = vr_emit(run, VR_EVENT_LOOT);
    event->time = time;
    event->item = drop;
    event->other = vr_target_name(target);
    event->position = pose.position;
}

static void leave_drops(VrRun *run)
{
    for (size_t i = 0; i < run->events.list.count; i++) {
        const VrEvent *event = &run->events.list.at[i];
        if (event->type == VR_EVENT_KILL &&
            run->scene->targets[event->other.index].drop != VR_NONE) {
            leave_drop(run, event->other.index, event->time);
        }
    }
}

double vr_sack_size(const VrRun *run, int target)
{
    double growth = 1 + run->params->scale_sack_growth / 100;
    return vr_min(vr_pow(growth, vr_target_states(run->state)[target].coins), VR_MAX_SIZE);
}

static VrItem *coin_in_reach(const VrRun *run, int target)
{
    const VrShape *shape = &run->scene->targets[target].shape;
    Pose pose = vr_target_pose_at(run, target, run->state->time);
    double reach = run->params->scale_coin_reach + VR_MAX_CONTACT_MARGIN;
    VrFound nearby = vr_nearby(run, vr_bounds_widen(vr_shape_bounds(shape, &pose), reach));
    for (size_t i = 0; i < nearby.count; i++) {
        VrItem *item = vr_collider_item(run, nearby.at[i]);
        if (item && item->kind == VR_KIND_COIN && item->holder == VR_NO_HAND && !item->chasing &&
            vr_distance(&item->shape, &item->pose, shape, &pose).distance <= reach) {
            return item;
        }
    }
    return NULL;
}

static void fill_sack(VrRun *run, int target)
{
    for (VrItem *coin = coin_in_reach(run, target); coin; coin = coin_in_reach(run, target)) {
        vr_target_states(run->state)[target].coins++;
        vr_slots_put(&run->workspace->changed_targets, target, true);
        VrEvent *event = vr_emit(run, VR_EVENT_COLLECT);
        event->item = coin->name;
        event->other = vr_target_name(target);
        event->numbers[0] = vr_sack_size(run, target);
        vr_settle_attempt(run, coin, vr_missed(run));
        vr_remove_item(run, coin);
    }
}

static void fill_sacks(VrRun *run)
{
    for (size_t i = 0; i < run->workspace->living.count; i++) {
        int target = run->workspace->living.at[i];
        if (run->scene->targets[target].carrier &&
            vr_target_is_alive(run, target, run->state->time)) {
            fill_sack(run, target);
        }
    }
}

void vr_tend_board(VrRun *run)
{
    const VrShrinkState *shrink = &run->state->shrink;
    if (shrink->has_towers) {
        set_flags(run);
    }
    if (shrink->drops_left > 0) {
        leave_drops(run);
    }
    if (shrink->has_carriers) {
        fill_sacks(run);
    }
}
