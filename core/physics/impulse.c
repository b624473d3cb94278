#include "core/physics/impulse.h"

#include "core/math/symmetric.h"

/* A round is the last if it changes the impulses by less than this share of them, or by less than
 * the second share of the body's speed. */
#define SHARE_OF_IMPULSE 3e-3
#define SHARE_OF_SPEED 3e-4

enum { MAX_ROUNDS = 24 };

typedef struct {
    Velocity velocity;
    Symmetric inverse_inertia;
} Body;

typedef struct {
    Vec3 arm;
    Vec3 wanted;          /* the point's velocity if it grips */
    Symmetric compliance; /* from an impulse at the point to the change in its velocity */
    Symmetric resistance; /* the inverse */
    Vec3 impulse;         /* so far */
} Support;

static inline Body body_of(const VrItem *item)
{
    Vec3 inertia = vr_shape_inertia(&item->shape);
    return (Body){
        item->velocity,
        symmetric_along(item->pose.rotation, (Vec3){1 / inertia.x, 1 / inertia.y, 1 / inertia.z})};
}

static inline void push(Body *body, Vec3 impulse, Vec3 arm)
{
    Vec3 spin = symmetric_times(&body->inverse_inertia, vec3_cross(arm, impulse));
    body->velocity = (Velocity){vec3_add(body->velocity.linear, impulse),
                                vec3_add(body->velocity.angular, spin)};
}

void vr_apply_impulse(VrItem *item, Vec3 impulse, Vec3 point)
{
    Body body = body_of(item);
    push(&body, impulse, vec3_sub(point, item->pose.position));
    item->velocity = body.velocity;
}

/* 1 - [arm]x * inverse inertia * [arm]x, written out. */
static inline Symmetric compliance_at(const Symmetric *turn, Vec3 arm)
{
    double xx = arm.x * arm.x;
    double yy = arm.y * arm.y;
    double zz = arm.z * arm.z;
    double xy = arm.x * arm.y;
    double xz = arm.x * arm.z;
    double yz = arm.y * arm.z;
    return (Symmetric){1 + turn->yy * zz + turn->zz * yy - 2 * turn->yz * yz,
                       1 + turn->xx * zz + turn->zz * xx - 2 * turn->xz * xz,
                       1 + turn->xx * yy + turn->yy * xx - 2 * turn->xy * xy,
                       turn->yz * xz + turn->xz * yz - turn->xy * zz - turn->zz * xy,
                       turn->xy * yz + turn->yz * xy - turn->xz * yy - turn->yy * xz,
                       turn->xy * xz + turn->xz * xy - turn->yz * xx - turn->xx * yz};
}

static inline void prepare(Support *support, const Body *body, const VrContact *contact,
                           Vec3 centre)
{
    support->arm = vec3_sub(contact->point, centre);
    support->wanted =
        vec3_add_scaled(contact->surface_velocity, contact->normal, contact->parting_speed);
    support->compliance = compliance_at(&body->inverse_inertia, support->arm);
    support->resistance = symmetric_inverse(&support->compliance);
    support->impulse = VEC3_ZERO;
}

static inline bool can_grip(Vec3 impulse, const VrContact *contact)
{
    double load = vec3_dot(impulse, contact->normal);
    return load > 0 && vec3_length_squared(impulse) <=
                           load * load * (1 + contact->friction * contact->friction);
}

/* One step toward Coulomb's law: just enough load, then friction against the slip that is left. */
static Vec3 slide(const Support *support, const VrContact *contact, Vec3 lacking)
{
    const Symmetric *compliance = &support->compliance;
    Vec3 normal = contact->normal;
    Vec3 response = symmetric_times(compliance, normal);
    double along = vec3_dot(response, normal);
    double old_load = vec3_dot(support->impulse, normal);
    double load = old_load + vec3_dot(lacking, normal) / along;
    if (load <= 0) {
        return VEC3_ZERO;
    }
    double across = (compliance->xx + compliance->yy + compliance->zz - along) / 2;
    Vec3 grip = vec3_add_scaled(support->impulse,
                                vec3_add_scaled(lacking, response, old_load - load), 1 / across);
    grip = vec3_add_scaled(grip, normal, -vec3_dot(grip, normal));
    return vec3_add_scaled(vec3_limit(grip, contact->friction * load), normal, load);
}

/* The first guess, which is right for a body that rests evenly: each contact bears its share. */
static void share_load(Body *body, Support *supports, const VrContact *contacts, size_t count)
{
    Vec3 velocity = body->velocity.linear;
    for (size_t i = 0; i < count; i++) {
        double lacking = vec3_dot(vec3_sub(supports[i].wanted, velocity), contacts[i].normal);
        supports[i].impulse = vec3_scale(contacts[i].normal, vr_max(lacking, 0) / (double)count);
        push(body, supports[i].impulse, supports[i].arm);
    }
}

/* Between contacts that face each other, the rounds would only pass the impulse back and forth. */
static bool is_wedged(const VrContact *contacts, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (vec3_dot(contacts[i].normal, contacts[0].normal) < -0.5) {
            return true;
        }
    }
    return false;
}

/* Gauss-Seidel over whole contacts, so one contact that grips is solved exactly, at once. */
bool vr_solve_lone_body(VrItem *item, const VrContact *contacts, size_t count)
{
    if (count > VR_MAX_LONE_CONTACTS || is_wedged(contacts, count)) {
        return false;
    }
    Body body = body_of(item);
    Support supports[VR_MAX_LONE_CONTACTS];
    for (size_t i = 0; i < count; i++) {
        prepare(&supports[i], &body, &contacts[i], item->pose.position);
    }
    if (count > 1) {
        share_load(&body, supports, contacts, count);
    }
    double negligible =
        SHARE_OF_SPEED * SHARE_OF_SPEED * vec3_length_squared(item->velocity.linear);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        double change_squared = 0;
        double total_squared = 0;
        bool grips = false;
        for (size_t i = 0; i < count; i++) {
            Support *support = &supports[i];
            Vec3 lacking = vec3_sub(support->wanted, velocity_at(body.velocity, support->arm));
            Vec3 impulse =
                vec3_add(support->impulse, symmetric_times(&support->resistance, lacking));
            grips = can_grip(impulse, &contacts[i]);
            impulse = grips ? impulse : slide(support, &contacts[i], lacking);
            Vec3 change = vec3_sub(impulse, support->impulse);
            push(&body, change, support->arm);
            support->impulse = impulse;
            change_squared += vec3_length_squared(change);
            total_squared += vec3_length_squared(impulse);
        }
        if ((grips && count == 1) ||
            change_squared <= SHARE_OF_IMPULSE * SHARE_OF_IMPULSE * total_squared + negligible) {
            item->velocity = body.velocity;
            return true;
        }
    }
    return false;
}
