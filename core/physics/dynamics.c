#include "core/physics/dynamics.h"

#include "core/model/limits.h"
#include "core/physics/contacts.h"
#include "core/physics/flight.h"
#include "core/physics/impulse.h"
#include "core/physics/items.h"
#include "core/physics/sleep.h"
#include "core/physics/stacks.h"

/* Radians in a tick. */
#define SMALL_TURN 0.3
#define WIDEST_TURN 1.0

void vr_begin_physics(VrRun *run)
{
    run->workspace->strikes.count = 0;
    VR_EACH_SLOT (slot, &run->workspace->moving) {
        VrItem *item = &run->state->items[slot];
        item->previous_pose = item->pose;
    }
}

/* The inverse of quat_nudge, short of the half turn at which that has none. */
static Vec3 nudge_between(Quat from, Quat to)
{
    Quat turn = quat_between(from, to);
    return vec3_scale((Vec3){turn.x, turn.y, turn.z},
                      (turn.w < 0 ? -2 : 2) / vr_max(fabs(turn.w), 0.1));
}

static Velocity velocity_between(const Pose *from, const Pose *to, double rate)
{
    return (Velocity){vec3_scale(vec3_sub(to->position, from->position), rate),
                      vec3_scale(nudge_between(from->rotation, to->rotation), rate)};
}

static Velocity within_limits(Velocity velocity)
{
    return (Velocity){vec3_limit(velocity.linear, VR_MAX_SPEED),
                      vec3_limit(velocity.angular, VR_MAX_SPIN)};
}

void vr_chase(const VrRun *run, VrItem *item, Pose goal_before, Pose goal, double rate)
{
    double tick_rate = run->params->physics_rate;
    Velocity pace = velocity_between(&goal_before, &goal, tick_rate);
    Velocity catch_up = velocity_between(&item->pose, &goal_before, vr_min(rate, tick_rate));
    item->velocity = within_limits((Velocity){vec3_add(pace.linear, catch_up.linear),
                                              vec3_add(pace.angular, catch_up.angular)});
}

static inline void drift(VrRun *run, VrItem *item)
{
    item->pose.position =
        vec3_add_scaled(item->pose.position, item->velocity.linear, run->tick_length);
    item->pose.rotation =
        quat_nudge(item->pose.rotation, vec3_scale(item->velocity.angular, run->tick_length));
    vr_item_moved(run, item);
}

/* A turn that leaves the shape as it was, as in rolling, does not count. */
static bool swings_far(const VrItem *item, Vec3 turn)
{
    const double least = SMALL_TURN * SMALL_TURN;
    if (item->shape.kind == VR_SPHERE || vec3_length_squared(turn) <= least) {
        return false;
    }
    return item->shape.kind == VR_BOX ||
           vec3_length_squared(vec3_cross(turn, quat_rotate(item->pose.rotation, VEC3_UP))) > least;
}

/* A contact holds only if the body turns about it as much as it moves past it. Where a tick's turn
 * is too large for `drift` to be true to that, the body goes no farther than the widest turn. */
static void tumble(VrRun *run, VrItem *item)
{
    Vec3 turn = vec3_scale(item->velocity.angular, run->tick_length);
    if (item->chasing || !swings_far(item, turn)) {
        drift(run, item);
        return;
    }
    double share = vr_min(WIDEST_TURN / vec3_length(turn), 1);
    item->pose.position =
        vec3_add_scaled(item->pose.position, item->velocity.linear, share * run->tick_length);
    item->pose.rotation =
        quat_normalize(quat_multiply(quat_exp(vec3_scale(turn, share)), item->pose.rotation));
    vr_item_moved(run, item);
}

static void fly(VrRun *run, VrItem *item)
{
    item->motion = VR_FLYING;
    item->previous_velocity = item->velocity.linear;
    if (item->chasing) {
        drift(run, item);
        return;
    }
    VrAir air = vr_air(run->params, item->kind, vr_gravity(run));
    VrFlight flight = vr_fly(&air, (VrFlight){item->pose.position, item->velocity.linear});
    item->pose.position = flight.position;
    item->velocity = (Velocity){flight.velocity, vr_damp_spin(&air, item->velocity.angular)};
    if (!item->nose_first) {
        item->pose.rotation = vr_spin(&air, item->pose.rotation, item->velocity.angular);
    } else if (vec3_length_squared(flight.velocity) > 0) {
        item->pose.rotation = quat_look(flight.velocity, VEC3_UP);
    }
    vr_item_moved(run, item);
}

/* A torque against the spin, which a shape without rounding does not feel. */
static Vec3 resist_rolling(const VrRun *run, const VrItem *item, Vec3 spin)
{
    double torque = run->params->physics_rolling_friction * vr_gravity(run) * item->shape.radius;
    double speed_squared = vec3_length_squared(spin);
    if (torque == 0 || speed_squared == 0) {
        return spin;
    }
    double loss = torque * run->tick_length / vr_shape_inertia(&item->shape).y;
    return vec3_scale(spin, vr_max(0, 1 - loss / sqrt(speed_squared)));
}

static void apply_forces(const VrRun *run, VrItem *item)
{
    item->motion = VR_TOUCHING;
    item->previous_velocity = item->velocity.linear;
    if (!item->chasing) {
        VrAir air = vr_air(run->params, item->kind, vr_gravity(run));
        item->velocity.linear = vr_accelerate(&air, item->velocity.linear);
        item->velocity.angular =
            resist_rolling(run, item, vr_damp_spin(&air, item->velocity.angular));
    }
}

/* Returns whether the solution is only rough. */
static bool solve_together(VrRun *run, int first_body)
{
    VrWorkspace *workspace = run->workspace;
    VrSolution solution = vr_solve_island(workspace->solver, workspace->bodies.at, first_body,
                                          workspace->contacts.at);
    if (solution == VR_SOLVED_ROUGHLY_AFTER_FAILURE) {
        vr_measure(run, VR_MEASURE_SOLVER_FAILURES, 1);
    }
    if (solution != VR_SOLVED_EXACTLY) {
        vr_firm_up_island(workspace, first_body);
    }
    return solution != VR_SOLVED_EXACTLY;
}

static void step_island(VrRun *run, int first_body)
{
    VrWorkspace *workspace = run->workspace;
    VrBody *bodies = workspace->bodies.at;
    const VrBody *first = &bodies[first_body];
    bool alone = first->next_in_island == VR_NONE;
    if (alone && first->contact_count == 0) {
        fly(run, first->item);
        vr_let_island_sleep(run, first_body, false);
        return;
    }
    for (int body = first_body; body != VR_NONE; body = bodies[body].next_in_island) {
        apply_forces(run, bodies[body].item);
    }
    const VrContact *contacts = workspace->contacts.at;
    bool solved = alone && vr_solve_lone_body(first->item, &contacts[first->first_contact],
                                              first->contact_count);
    bool rough = !solved && solve_together(run, first_body);
    for (int body = first_body; body != VR_NONE; body = bodies[body].next_in_island) {
        VrItem *item = bodies[body].item;
        item->velocity = within_limits(item->velocity);
        tumble(run, item);
    }
    vr_let_island_sleep(run, first_body, rough);
}

void vr_step_physics(VrRun *run)
{
    VrWorkspace *workspace = run->workspace;
    vr_wake_bodies_in_targets_way(run);
    vr_find_contacts(run);
    size_t stepped = workspace->bodies.count;
    VR_EACH_SLOT (slot, &workspace->moving) {
        VrItem *item = &run->state->items[slot];
        if (!vr_is_solid(item) && vr_is_stepped(run, item)) {
            fly(run, item);
            stepped++;
        }
    }
    for (int body = 0; body < (int)workspace->bodies.count; body++) {
        if (workspace->bodies.at[body].island == body) {
            step_island(run, body);
        }
    }
    vr_measure(run, VR_MEASURE_AWAKE_BODIES, (double)stepped);
}
