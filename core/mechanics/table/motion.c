#include "core/mechanics/table/motion.h"

#include "core/model/limits.h"
#include "core/player/devices.h"
#include "core/player/rig.h"

/* Turns and zooms count toward the table's speed by how fast they move a point this far out. */
#define SPEED_ARM 0.5 /* m */

static Vec3 room_position(const VrRun *run, VrDevice hand)
{
    return run->state->devices[hand].room_pose.position;
}

static Vec3 point_under(const VrRun *run, VrDevice hand)
{
    return vec3_horizontal(vr_device_pose(run, hand)->position);
}

void vr_take_anchors(VrRun *run)
{
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        run->state->table.hands[hand].anchor = point_under(run, hand);
        run->state->table.hands[hand].position = room_position(run, hand);
    }
}

/* A rig that starts beyond a limit may come back to it, but go no further out. */
static double limited_scale(const VrRun *run, double scale)
{
    double now = run->state->rig.scale;
    return vr_clamp(scale, vr_min(run->params->table_min_scale, now),
                    vr_max(run->params->table_max_scale, now));
}

/* Turns and scales the rig, with the room's `pivot` over `anchor` and the table at its height. */
static void place_rig(VrRun *run, Vec3 pivot, Vec3 anchor, double turn, double scale)
{
    const VrRig *now = &run->state->rig;
    VrRig rig = {.yaw_degrees = now->yaw_degrees + turn, .scale = scale};
    anchor.y = now->position.y * (scale / now->scale);
    rig = vr_pin_rig(rig, vec3_horizontal(pivot), anchor);
    /* A far-flung table must not take the player beyond what physics can take. */
    rig.position = vec3_limit(rig.position, 2 * VR_MAX_COORDINATE);
    vr_set_rig(run, rig);
    run->state->table.pivot = pivot;
}

static VrTableMotion pan_with(VrRun *run, VrDevice hand)
{
    const VrTableHand *state = &run->state->table.hands[hand];
    Vec3 step = vec3_horizontal(vec3_sub(room_position(run, hand), state->position));
    if (vec3_length_squared(step) > 0) {
        place_rig(run, room_position(run, hand), state->anchor, 0, run->state->rig.scale);
    }
    return (VrTableMotion){.pan = step};
}

/* Hands can also pass each other between two samples, which must not be half a turn. */
static bool hands_met(const VrRun *run, Vec3 span_before, Vec3 span)
{
    Vec3 change = vec3_sub(span, span_before);
    double nearest = vr_ramp(-vec3_dot(span_before, change), 0, vec3_length_squared(change));
    return vec3_length(vec3_add_scaled(span_before, change, nearest)) < run->params->table_min_span;
}

static void slip(VrRun *run)
{
    Vec3 anchor = run->state->table.hands[VR_LEFT].anchor;
    vr_measure(run, VR_MEASURE_ANCHOR_SLIP,
               vec3_distance(point_under(run, VR_LEFT), anchor) / run->state->rig.scale);
    vr_take_anchors(run);
}

static VrTableMotion stretch(VrRun *run)
{
    const VrTableHand *left = &run->state->table.hands[VR_LEFT];
    const VrTableHand *right = &run->state->table.hands[VR_RIGHT];
    Vec3 span =
        vec3_horizontal(vec3_sub(room_position(run, VR_RIGHT), room_position(run, VR_LEFT)));
    Vec3 pivot = vec3_lerp(room_position(run, VR_LEFT), room_position(run, VR_RIGHT), 0.5);
    VrTableMotion step = {
        .pan = vec3_horizontal(vec3_sub(pivot, vec3_lerp(left->position, right->position, 0.5)))};
    double scale = run->state->rig.scale;
    bool slips = hands_met(run, vec3_horizontal(vec3_sub(right->position, left->position)), span);
    if (!slips) {
        Vec3 from = vr_world_vector(run, span);
        Vec3 to = vec3_sub(right->anchor, left->anchor);
        double wanted = vec3_length(to) / vec3_length(span);
        scale = limited_scale(run, wanted);
        slips = scale != wanted;
        step.turn = vr_degrees(vr_atan2(vec3_cross(from, to).y, vec3_dot(from, to)));
        step.zoom = vr_log(scale / run->state->rig.scale);
    }
    place_rig(run, pivot, vec3_lerp(left->anchor, right->anchor, 0.5), step.turn, scale);
    if (slips) {
        slip(run);
    }
    return step;
}

static VrTableMotion scaled_motion(VrTableMotion motion, double factor)
{
    return (VrTableMotion){vec3_scale(motion.pan, factor), motion.turn * factor,
                           motion.zoom * factor};
}

static void note_velocity(VrRun *run, VrTableMotion step, double seconds)
{
    VrTableMotion *mean = &run->state->table.velocity;
    VrTableMotion now = scaled_motion(step, 1 / seconds);
    double weight = -vr_expm1(-seconds / run->params->table_velocity_time);
    *mean = (VrTableMotion){vec3_lerp(mean->pan, now.pan, weight),
                            vr_lerp(mean->turn, now.turn, weight),
                            vr_lerp(mean->zoom, now.zoom, weight)};
    vr_measure(run, VR_MEASURE_TABLE_PAN_SPEED, vec3_length(mean->pan));
    vr_measure(run, VR_MEASURE_TABLE_TURN_RATE, fabs(mean->turn));
}

void vr_follow_anchors(VrRun *run, double seconds)
{
    const VrTableHand *hands = run->state->table.hands;
    VrTableMotion step = hands[VR_LEFT].anchored && hands[VR_RIGHT].anchored
                             ? stretch(run)
                             : pan_with(run, hands[VR_LEFT].anchored ? VR_LEFT : VR_RIGHT);
    note_velocity(run, step, seconds);
}

bool vr_is_worth_coasting(const VrRun *run)
{
    const VrTableMotion *velocity = &run->state->table.velocity;
    double speed = vec3_length(velocity->pan) +
                   SPEED_ARM * (fabs(vr_radians(velocity->turn)) + fabs(velocity->zoom));
    return run->params->table_momentum > 0 && speed >= run->params->table_rest_speed;
}

/* The exact integral of the decay, so that it does not matter how time is cut into steps. */
void vr_coast_table(VrRun *run, double seconds)
{
    VrTableState *table = &run->state->table;
    double spent = -vr_expm1(-seconds / run->params->table_momentum);
    VrTableMotion step = scaled_motion(table->velocity, run->params->table_momentum * spent);
    place_rig(run, vec3_add(table->pivot, step.pan), vr_rig_point(&run->state->rig, table->pivot),
              step.turn, limited_scale(run, run->state->rig.scale * vr_exp(step.zoom)));
    table->velocity = scaled_motion(table->velocity, 1 - spent);
    table->coasting = vr_is_worth_coasting(run);
}

void vr_lift_table(VrRun *run)
{
    VrRig rig = run->state->rig;
    for (VrDevice hand = VR_LEFT; hand <= VR_RIGHT; hand++) {
        const VrTableHand *state = &run->state->table.hands[hand];
        if (state->lifting) {
            rig.position.y -= vr_player_sized(run, room_position(run, hand).y - state->position.y);
        }
    }
    vr_set_rig(run, rig);
}
