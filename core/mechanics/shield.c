#include "core/mechanics/shield.h"

#include "core/physics/colliders.h"
#include "core/physics/items.h"
#include "core/physics/strikes.h"
#include "core/player/blast.h"
#include "core/player/breaking.h"
#include "core/player/guard.h"

static void report(VrRun *run, const VrItem *item, const VrGuarding *guarding)
{
    const VrItem *shield = guarding->shield;
    vr_measure(run, shield ? VR_MEASURE_BLOCKS : VR_MEASURE_HITS_TAKEN, 1);
    VrEvent *event = vr_emit(run, shield ? VR_EVENT_BLOCK : VR_EVENT_HIT_TAKEN);
    event->time = vr_time_in_tick(run, guarding->fraction);
    event->item = item->name;
    event->position = guarding->point;
    event->numbers[0] = vec3_length(item->velocity.linear);
    if (shield) {
        event->other = shield->name;
        event->hand = shield->holder;
    } else {
        event->word = guarding->part == VR_PART_HEAD ? "head" : "torso";
    }
}

/* It goes along with what it met for the rest of the tick, so that it stays in front. */
static void bounce_off(VrRun *run, VrItem *item, const VrGuarding *guarding)
{
    double closing_speed =
        vr_max(0, vec3_dot(vec3_sub(guarding->velocity, item->velocity.linear), guarding->normal));
    item->live = false;
    item->velocity.linear =
        vec3_add_scaled(item->velocity.linear, guarding->normal,
                        (1 + run->params->kinds[item->kind].bounce) * closing_speed);
    item->pose.position = vec3_add_scaled(item->pose.position, guarding->velocity,
                                          (1 - guarding->fraction) * run->tick_length);
    vr_item_moved(run, item);
}

static void stop(VrRun *run, VrItem *item, const VrGuarding *guarding)
{
    const VrThing player = {VR_THING_DEVICE, VR_HEAD, 0};
    VrOutcome outcome = {.time = vr_time_in_tick(run, guarding->fraction),
                         .struck = guarding->shield ? guarding->shield->name : player,
                         .hit_target = VR_NONE};
    vr_stop_item(run, item, guarding->fraction);
    report(run, item, guarding);
    if (vr_is_live_bomb(item)) {
        vr_explode(run, item, outcome);
        return;
    }
    vr_settle_attempt(run, item, outcome);
    if (vr_is_solid(item)) {
        double speed = vec3_length(item->velocity.linear);
        bounce_off(run, item, guarding);
        vr_break_if_fragile(run, item, speed, outcome.time);
    } else {
        vr_remove_item(run, item);
    }
}

static bool strikes_before(const VrRun *run, const VrItem *item, double fraction)
{
    VrStrike strike;
    return vr_find_strike(run, item, &strike) && strike.fraction < fraction;
}

/* A spear's tip may lie outside its shape. */
static bool may_reach(const VrRun *run, const VrItem *item, const VrBounds *bounds)
{
    return item->kind == VR_KIND_SPEAR ||
           vr_bounds_overlap(vr_grid_bounds(run->workspace->grid, vr_item_collider(run, item)),
                             bounds);
}

void vr_guard_player(VrRun *run)
{
    if (!vr_has_guard(run)) {
        return;
    }
    VrBounds bounds = vr_guard_bounds(run);
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        VrGuarding guarding;
        if (vr_is_incoming(item) && may_reach(run, item, &bounds) && vr_is_stepped(run, item) &&
            vr_find_guarding(run, item, &guarding) &&
            !strikes_before(run, item, guarding.fraction)) {
            stop(run, item, &guarding);
        }
    }
}
