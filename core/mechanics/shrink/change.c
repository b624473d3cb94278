/* The change of size. The world stays as it is, and the rig shrinks and flies. */
#include "core/mechanics/shrink/change.h"

#include "core/mechanics/shrink/shrink.h"
#include "core/model/limits.h"
#include "core/player/devices.h"
#include "core/player/holding.h"
#include "core/player/rig.h"
#include "core/player/seats.h"

const char *const vr_context_names[] = VR_WORD_LIST(VR_CONTEXT_WORDS);

static VrEvent *enter_context(VrRun *run, VrContext context)
{
    run->state->shrink.context = context;
    run->state->rig_moved = true; /* Its row shows the context. */
    VrEvent *event = vr_emit(run, VR_EVENT_CONTEXT);
    event->word = vr_context_names[context];
    return event;
}

static VrRig rig_between(const VrShrinkState *shrink)
{
    const VrRig *outer = &shrink->outer;
    const VrRig *inner = &shrink->inner;
    VrRig rig = {.yaw_degrees = vr_lerp(outer->yaw_degrees, inner->yaw_degrees, shrink->progress),
                 .scale = outer->scale / vr_lerp(1, outer->scale / inner->scale, shrink->progress)};
    return vr_pin_rig(rig, shrink->floor_point,
                      vec3_lerp(vr_rig_point(outer, shrink->floor_point),
                                vr_rig_point(inner, shrink->floor_point), shrink->progress));
}

/* A board piece weighs little more than what the player now throws, which would push it from under
 * their feet. So it gets heavier for as long as they stand on it. */
static void weigh_down(VrRun *run, VrItem *tower)
{
    double factor = run->params->scale_factor;
    run->state->shrink.tower = vr_handle(run, tower);
    run->state->shrink.tower_mass = tower->mass;
    if (!run->params->scale_carry_while_in) {
        tower->mass = vr_min(tower->mass * factor * factor, VR_MAX_MASS);
    }
}

static void finish_change(VrRun *run, double time)
{
    const VrShrinkState *shrink = &run->state->shrink;
    bool inward = shrink->context == VR_SHRINKING;
    vr_set_rig(run, inward ? shrink->inner : shrink->outer);
    VrItem *tower = vr_item(run, shrink->tower);
    if (tower && !inward) {
        tower->mass = shrink->tower_mass;
    }
    enter_context(run, inward ? VR_IN : VR_OUT)->time = time;
}

void vr_change_size(VrRun *run)
{
    VrState *state = run->state;
    VrShrinkState *shrink = &state->shrink;
    if (!vr_is_changing(shrink)) {
        return;
    }
    const VrParams *params = run->params;
    double end_time = shrink->start_time + params->scale_duration;
    bool done = state->time + VR_TIME_SLACK >= end_time;
    double fraction = done ? 1 : vr_ramp(state->time, shrink->start_time, end_time);
    if (shrink->context == VR_GROWING) {
        fraction = 1 - fraction;
    }
    shrink->progress =
        params->scale_easing == VR_EASE_LINEAR ? fraction : vr_smootherstep(fraction);
    state->gravity_divisor = params->scale_mode == VR_SCALE_ENVIRONMENT ? vr_multiple(run) : 1;
    if (done) {
        finish_change(run, vr_min(end_time, state->time));
    } else {
        vr_set_rig(run, rig_between(shrink));
    }
}

static void begin_change(VrRun *run, VrContext context)
{
    VrShrinkState *shrink = &run->state->shrink;
    shrink->start_time = run->state->time;
    vr_begin_ride(run);
    vr_measure(run, VR_MEASURE_CHANGES, 1);
    enter_context(run, context);
    vr_change_size(run); /* It may take no time. */
}

static void drop_towers(VrRun *run)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        VrItem *item = vr_held_item(run, hand);
        if (item && item->kind == VR_KIND_TOWER && !run->params->scale_carry_while_in) {
            vr_release_item(run, item, &(VrRelease){.hand = hand, .is_drop = true});
        }
    }
}

static void go_in(VrRun *run, VrItem *tower)
{
    VrShrinkState *shrink = &run->state->shrink;
    VrRig rig = run->state->rig;
    shrink->outer = rig;
    shrink->floor_point = vec3_horizontal(run->state->devices[VR_HEAD].room_pose.position);
    rig.scale = vr_max(rig.scale / run->params->scale_factor, VR_MIN_RIG_SCALE);
    shrink->inner = vr_pin_rig(rig, shrink->floor_point, vr_top_of(&tower->shape, &tower->pose));
    weigh_down(run, tower);
    drop_towers(run);
    begin_change(run, VR_SHRINKING);
}

/* The player may have walked, and a recorded rig may have moved, since the way in. */
static void go_out(VrRun *run)
{
    VrShrinkState *shrink = &run->state->shrink;
    shrink->inner = run->state->rig;
    shrink->floor_point = vec3_horizontal(run->state->devices[VR_HEAD].room_pose.position);
    begin_change(run, VR_GROWING);
}

bool vr_has_flag(const VrRun *run, const VrItem *item)
{
    return item->kind == VR_KIND_TOWER && !vr_is_follower(item) &&
           (vr_item_spec(run, item).flag || vr_rider(run, item));
}

/* The one whose locus holds the hand; of several, the nearest. */
static VrItem *tower_at(const VrRun *run, VrDevice hand)
{
    Vec3 palm = vr_device_pose(run, hand)->position;
    double nearest = run->params->scale_locus_radius;
    VrItem *tower = NULL;
    VR_EACH_SLOT (slot, &run->workspace->used) {
        VrItem *item = &run->state->items[slot];
        if (!vr_has_flag(run, item) || item->holder != VR_NO_HAND) {
            continue;
        }
        double distance = vec3_distance(palm, vr_top_of(&item->shape, &item->pose));
        if (distance <= nearest) {
            nearest = distance;
            tower = item;
        }
    }
    return tower;
}

void vr_press_locus(VrRun *run, VrDevice hand)
{
    const VrShrinkState *shrink = &run->state->shrink;
    int button = run->params->scale_button;
    if (!shrink->has_towers || !vr_is_pressed(run, hand, button)) {
        return;
    }
    VrItem *tower = shrink->context == VR_OUT ? tower_at(run, hand) : NULL;
    if (tower || shrink->context != VR_OUT) {
        vr_take_press(run, hand, button);
    }
    if (tower) {
        go_in(run, tower);
    } else if (shrink->context == VR_IN) {
        go_out(run);
    }
}
