#include "core/model/memory.h"
#include "core/physics/ode.h"

#include <ode/ode.h>

/* ODE is asked for impulses only, with a step of 1 and masses as shares of the island's heaviest.
 * So one softness suits every rate, mass and size. Without any, redundant contacts are singular. */
#define SOFTNESS 1e-4

/* Where a contact yields more than this to a unit impulse, the softness is lost in rounding. The
 * exact solver would then divide by zero, and abort. */
#define MAX_EXACT_YIELD 1e8

enum {
    MAX_EXACT_CONTACTS = 32, /* the exact solver's cost is cubic */
    MAX_TOWER_CONTACTS = 96, /* worth more, as the least error topples a tower */
    QUICK_ITERATIONS = 8,    /* from the ninth, QuickStep draws from a process-wide seed */
    QUICK_PASSES = 3,        /* after fewer, a pile jitters for ever */
};

struct VrSolverScratch {
    dWorldID world;
    dThreadingImplementationID threading;
    dJointGroupID joints;
    VR_LIST(dBodyID) bodies; /* disabled unless in use */
};

/* ODE reports a failed solve only through a process-wide handler that is given no context. */
static _Thread_local bool solver_failed;

static void note_failure(int number, const char *format, va_list arguments)
{
    (void)number;
    (void)format;
    (void)arguments;
    solver_failed = true;
}

void vr_ode_initialize(void)
{
    dInitODE2(0);
    dSetMessageHandler(note_failure);
}

VrSolverScratch *vr_solver_scratch_new(void)
{
    VrSolverScratch *scratch = vr_allocate(1, sizeof *scratch);
    scratch->world = dWorldCreate();
    scratch->joints = dJointGroupCreate(0);
    /* Worlds share the default threading object, so stepping two at once would abort. */
    scratch->threading = dThreadingAllocateSelfThreadedImplementation();
    dWorldSetStepThreadingImplementation(scratch->world,
                                         dThreadingImplementationGetFunctions(scratch->threading),
                                         scratch->threading);
    dWorldSetCFM(scratch->world, SOFTNESS);
    dWorldSetQuickStepNumIterations(scratch->world, QUICK_ITERATIONS);
    dWorldSetQuickStepW(scratch->world, 1);
    return scratch;
}

void vr_solver_scratch_free(VrSolverScratch *scratch)
{
    dJointGroupDestroy(scratch->joints);
    dWorldSetStepThreadingImplementation(scratch->world, NULL, NULL);
    dWorldDestroy(scratch->world);
    dThreadingFreeImplementation(scratch->threading);
    free(scratch->bodies.at);
    free(scratch);
}

static dBodyID pooled_body(VrSolverScratch *scratch, int index)
{
    if ((size_t)index == scratch->bodies.count) {
        dBodyID body = dBodyCreate(scratch->world);
        dBodySetGyroscopicMode(body, 0);
        *VR_APPEND(scratch->bodies) = body; // NOLINT(bugprone-sizeof-expression): of pointers
    }
    return scratch->bodies.at[index];
}

static void load_body(dBodyID body, const VrItem *item, double heaviest)
{
    double share = item->mass / heaviest;
    Vec3 inertia = vec3_scale(vr_shape_inertia(&item->shape), share);
    dMass mass = {.mass = share, .I = {inertia.x, 0, 0, 0, 0, inertia.y, 0, 0, 0, 0, inertia.z, 0}};
    dBodySetMass(body, &mass);
    Pose pose = item->pose;
    Velocity velocity = item->velocity;
    dBodySetPosition(body, pose.position.x, pose.position.y, pose.position.z);
    dBodySetQuaternion(
        body, (dQuaternion){pose.rotation.w, pose.rotation.x, pose.rotation.y, pose.rotation.z});
    dBodySetLinearVel(body, velocity.linear.x, velocity.linear.y, velocity.linear.z);
    dBodySetAngularVel(body, velocity.angular.x, velocity.angular.y, velocity.angular.z);
    dBodyEnable(body);
}

static double heaviest_mass(const VrBody *bodies, int first_body)
{
    double heaviest = 0;
    for (int body = first_body; body != VR_NONE; body = bodies[body].next_in_island) {
        heaviest = vr_max(heaviest, bodies[body].item->mass);
    }
    return heaviest;
}

static void load_bodies(VrSolverScratch *scratch, VrBody *bodies, int first_body, double heaviest)
{
    int used = 0;
    for (int body = first_body; body != VR_NONE; body = bodies[body].next_in_island) {
        bodies[body].solver_index = used;
        load_body(pooled_body(scratch, used++), bodies[body].item, heaviest);
    }
}

/* ODE limits friction along two axes separately. With one of them along the slip, sliding is the
 * same in every direction. */
static Vec3 slip_direction(const VrContact *contact, const VrItem *item, const VrItem *other)
{
    Vec3 surface = other ? vr_point_velocity(other, contact->point) : contact->surface_velocity;
    Vec3 normal = contact->normal;
    Vec3 across = vec3_cross(normal, vec3_sub(vr_point_velocity(item, contact->point), surface));
    if (vec3_length_squared(across) < 1e-12) {
        across = vec3_cross(normal, fabs(normal.x) < 0.5 ? VEC3_RIGHT : VEC3_FORWARD);
    }
    return vec3_unit_or(vec3_cross(across, normal), VEC3_RIGHT);
}

static void add_joint(VrSolverScratch *scratch, const VrContact *contact, const VrBody *body,
                      const VrBody *other)
{
    Vec3 normal = contact->normal;
    Vec3 along = slip_direction(contact, body->item, other ? other->item : NULL);
    Vec3 surface = contact->surface_velocity;
    const dContact joint = {
        .surface = {.mode = dContactApprox1 | dContactFDir1 | dContactMotion1 | dContactMotion2 |
                            dContactMotionN,
                    .mu = contact->friction,
                    .motion1 = vec3_dot(surface, along),
                    .motion2 = vec3_dot(surface, vec3_cross(normal, along)),
                    .motionN = vec3_dot(surface, normal) + contact->parting_speed},
        .geom = {.pos = {contact->point.x, contact->point.y, contact->point.z},
                 .normal = {normal.x, normal.y, normal.z}},
        .fdir1 = {along.x, along.y, along.z}};
    dJointAttach(dJointCreateContact(scratch->world, scratch->joints, &joint),
                 scratch->bodies.at[body->solver_index],
                 other ? scratch->bodies.at[other->solver_index] : NULL);
}

static size_t add_joints(VrSolverScratch *scratch, const VrBody *bodies, int first_body,
                         const VrContact *contacts)
{
    size_t count = 0;
    for (int index = first_body; index != VR_NONE; index = bodies[index].next_in_island) {
        const VrBody *body = &bodies[index];
        for (size_t i = 0; i < body->contact_count; i++) {
            const VrContact *contact = &contacts[body->first_contact + i];
            add_joint(scratch, contact, body,
                      contact->other_body == VR_NONE ? NULL : &bodies[contact->other_body]);
        }
        count += body->contact_count;
    }
    return count;
}

/* An upper bound of the speed that a unit impulse at `point` gives that point. */
static double yield_at(const VrItem *item, Vec3 point, double heaviest)
{
    Vec3 arm = quat_unrotate(item->pose.rotation, vec3_sub(point, item->pose.position));
    Vec3 inertia = vr_shape_inertia(&item->shape);
    double turning = (arm.y * arm.y + arm.z * arm.z) / inertia.x +
                     (arm.x * arm.x + arm.z * arm.z) / inertia.y +
                     (arm.x * arm.x + arm.y * arm.y) / inertia.z;
    return (1 + turning) * heaviest / item->mass;
}

static bool suits_exact_solver(const VrBody *bodies, int first_body, const VrContact *contacts,
                               double heaviest)
{
    for (int index = first_body; index != VR_NONE; index = bodies[index].next_in_island) {
        const VrBody *body = &bodies[index];
        for (size_t i = 0; i < body->contact_count; i++) {
            const VrContact *contact = &contacts[body->first_contact + i];
            double yield = yield_at(body->item, contact->point, heaviest);
            if (contact->other_body != VR_NONE) {
                yield += yield_at(bodies[contact->other_body].item, contact->point, heaviest);
            }
            if (yield > MAX_EXACT_YIELD) {
                return false;
            }
        }
    }
    return true;
}

/* Whether the whole island stands on one of its bodies. */
static bool is_tower(const VrBody *bodies, int first_body, const VrContact *contacts)
{
    int feet = 0;
    for (int index = first_body; index != VR_NONE; index = bodies[index].next_in_island) {
        const VrBody *body = &bodies[index];
        bool grounded = false;
        for (size_t i = 0; i < body->contact_count; i++) {
            grounded |= contacts[body->first_contact + i].other_body == VR_NONE;
        }
        feet += grounded;
    }
    return feet <= 1;
}

static Vec3 vector_from(const dReal *values)
{
    return (Vec3){values[0], values[1], values[2]};
}

static void store_velocities(VrSolverScratch *scratch, VrBody *bodies, int first_body)
{
    for (int index = first_body; index != VR_NONE; index = bodies[index].next_in_island) {
        dBodyID body = scratch->bodies.at[bodies[index].solver_index];
        bodies[index].item->velocity =
            (Velocity){vector_from(dBodyGetLinearVel(body)), vector_from(dBodyGetAngularVel(body))};
        dBodyDisable(body);
    }
}

VrSolution vr_solve_island(VrSolverScratch *scratch, VrBody *bodies, int first_body,
                           const VrContact *contacts)
{
    double heaviest = heaviest_mass(bodies, first_body);
    load_bodies(scratch, bodies, first_body, heaviest);
    size_t count = add_joints(scratch, bodies, first_body, contacts);
    bool affordable = count <= MAX_EXACT_CONTACTS ||
                      (count <= MAX_TOWER_CONTACTS && is_tower(bodies, first_body, contacts));
    bool exact = affordable && suits_exact_solver(bodies, first_body, contacts, heaviest);
    solver_failed = false;
    if (exact) {
        dWorldStep(scratch->world, 1);
    }
    bool failed = solver_failed;
    if (exact && !failed) {
        store_velocities(scratch, bodies, first_body);
    } else {
        for (int pass = 0; pass < QUICK_PASSES; pass++) {
            load_bodies(scratch, bodies, first_body, heaviest); /* A step also moves them. */
            dWorldQuickStep(scratch->world, 1);
            store_velocities(scratch, bodies, first_body);
        }
    }
    dJointGroupEmpty(scratch->joints);
    if (failed) {
        return VR_SOLVED_ROUGHLY_AFTER_FAILURE;
    }
    return exact ? VR_SOLVED_EXACTLY : VR_SOLVED_ROUGHLY;
}
