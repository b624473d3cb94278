#include "core/physics/impulse.h"

/* By its rows. */
typedef struct {
    Vec3 x, y, z;
} Matrix;

static inline Vec3 times(const Matrix *matrix, Vec3 vector)
{
    return (Vec3){vec3_dot(matrix->x, vector), vec3_dot(matrix->y, vector),
                  vec3_dot(matrix->z, vector)};
}

/* Adds weight * axis * axis^T. */
static inline void add_axis(Matrix *matrix, Vec3 axis, double weight)
{
    Vec3 weighted = vec3_scale(axis, weight);
    matrix->x = vec3_add_scaled(matrix->x, axis, weighted.x);
    matrix->y = vec3_add_scaled(matrix->y, axis, weighted.y);
    matrix->z = vec3_add_scaled(matrix->z, axis, weighted.z);
}

/* Cramer's rule, for a symmetric matrix. */
static inline Vec3 solve(const Matrix *matrix, Vec3 result)
{
    Matrix adjugate = {vec3_cross(matrix->y, matrix->z), vec3_cross(matrix->z, matrix->x),
                       vec3_cross(matrix->x, matrix->y)};
    return vec3_scale(times(&adjugate, result), 1 / vec3_dot(matrix->x, adjugate.x));
}

/* How a body answers an impulse at one point. */
typedef struct {
    Axes axes;
    Vec3 inverse_inertia;
    Matrix levers; /* each axis crossed with the arm to the point */
} Response;

static inline Response response_at(const VrItem *item, Vec3 point)
{
    Vec3 arm = vec3_sub(point, item->pose.position);
    Axes axes = quat_axes(item->pose.rotation);
    Vec3 inertia = vr_shape_inertia(&item->shape);
    return (Response){
        axes,
        {1 / inertia.x, 1 / inertia.y, 1 / inertia.z},
        {vec3_cross(axes.right, arm), vec3_cross(axes.up, arm), vec3_cross(axes.forward, arm)}};
}

static inline void apply(VrItem *item, const Response *response, Vec3 impulse)
{
    Vec3 torque = times(&response->levers, impulse);
    Vec3 spin = item->velocity.angular;
    spin = vec3_add_scaled(spin, response->axes.right, torque.x * response->inverse_inertia.x);
    spin = vec3_add_scaled(spin, response->axes.up, torque.y * response->inverse_inertia.y);
    spin = vec3_add_scaled(spin, response->axes.forward, torque.z * response->inverse_inertia.z);
    item->velocity = (Velocity){vec3_add(item->velocity.linear, impulse), spin};
}

void vr_apply_impulse(VrItem *item, Vec3 impulse, Vec3 point)
{
    Response response = response_at(item, point);
    apply(item, &response, impulse);
}

/* From an impulse at the point to the change in that point's velocity. */
static inline Matrix compliance_of(const Response *response)
{
    Matrix compliance = {VEC3_RIGHT, VEC3_UP, VEC3_FORWARD};
    add_axis(&compliance, response->levers.x, response->inverse_inertia.x);
    add_axis(&compliance, response->levers.y, response->inverse_inertia.y);
    add_axis(&compliance, response->levers.z, response->inverse_inertia.z);
    return compliance;
}

/* Friction at its limit, the way that would have stopped the slip. */
static Vec3 sliding_impulse(const Matrix *compliance, const VrContact *contact, Vec3 grip,
                            double lacking_speed)
{
    Vec3 response = times(compliance, contact->normal);
    Vec3 direction =
        vec3_add_scaled(contact->normal, vec3_unit_or(grip, VEC3_ZERO), contact->friction);
    /* Friction may cancel the push, as when chalk judders; then no sliding impulse exists. */
    if (vec3_dot(response, direction) < 0.1 * vec3_dot(response, contact->normal)) {
        direction = contact->normal;
    }
    return vec3_scale(direction, lacking_speed / vec3_dot(response, direction));
}

void vr_solve_lone_contact(VrItem *item, const VrContact *contact)
{
    Vec3 wanted =
        vec3_add_scaled(contact->surface_velocity, contact->normal, contact->parting_speed);
    Vec3 change = vec3_sub(wanted, vr_point_velocity(item, contact->point));
    double lacking_speed = vec3_dot(change, contact->normal);
    if (lacking_speed <= 0) {
        return;
    }
    Response response = response_at(item, contact->point);
    Matrix compliance = compliance_of(&response);
    Vec3 impulse = solve(&compliance, change);
    double push = vec3_dot(impulse, contact->normal);
    Vec3 grip = vec3_add_scaled(impulse, contact->normal, -push);
    double max_grip = contact->friction * push;
    if (!(push > 0 && vec3_length_squared(grip) <= max_grip * max_grip)) {
        impulse = sliding_impulse(&compliance, contact, grip, lacking_speed);
    }
    apply(item, &response, impulse);
}
