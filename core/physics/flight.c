#include "core/physics/flight.h"

#include "core/model/limits.h"

VrAir vr_air(const VrParams *params, VrKind kind, double gravity)
{
    double cap = params->physics_max_angular_speed;
    return (VrAir){.formula = params->physics_flight,
                   .step = 1 / params->physics_rate,
                   .gravity = vr_kind_is(kind, VR_WEIGHTLESS) ? 0 : gravity,
                   .drag = params->kinds[kind].drag,
                   .angular_drag = params->kinds[kind].angular_drag,
                   .max_spin = cap > 0 ? cap : VR_MAX_SPIN};
}

static double share_kept(const VrAir *air, double drag)
{
    if (air->formula == VR_FLIGHT_EXACT && drag > 0) {
        return vr_exp(-drag * air->step);
    }
    return vr_max(0, 1 - drag * air->step);
}

/* The integral of exp(-drag * t) over the step. */
static double effective_time(const VrAir *air)
{
    double decay = air->drag * air->step;
    return decay > 1e-300 ? -vr_expm1(-decay) / air->drag : air->step;
}

/* The integral of that integral. Its closed form cancels to nothing under slight drag. */
static double effective_fall(const VrAir *air)
{
    double decay = air->drag * air->step;
    if (decay < 1e-3) {
        return air->step * air->step * (0.5 - decay * (1.0 / 6 - decay * (1.0 / 24 - decay / 120)));
    }
    return (air->step - effective_time(air)) / air->drag;
}

Vec3 vr_accelerate(const VrAir *air, Vec3 velocity)
{
    double kept = share_kept(air, air->drag);
    switch (air->formula) {
    case VR_FLIGHT_GODOT:
        velocity = vec3_scale(velocity, kept);
        velocity.y -= air->gravity * air->step;
        return velocity;
    case VR_FLIGHT_EXACT:
        velocity = vec3_scale(velocity, kept);
        velocity.y -= air->gravity * effective_time(air);
        return velocity;
    default:
        velocity.y -= air->gravity * air->step;
        return vec3_scale(velocity, kept);
    }
}

Vec3 vr_damp_spin(const VrAir *air, Vec3 spin)
{
    return vec3_limit(vec3_scale(spin, share_kept(air, air->angular_drag)), air->max_spin);
}

VrFlight vr_fly(const VrAir *air, VrFlight flight)
{
    Vec3 velocity = vr_accelerate(air, flight.velocity);
    if (air->formula != VR_FLIGHT_EXACT) {
        return (VrFlight){vec3_add_scaled(flight.position, velocity, air->step), velocity};
    }
    Vec3 travel = vec3_scale(flight.velocity, effective_time(air));
    travel.y -= air->gravity * effective_fall(air);
    return (VrFlight){vec3_add(flight.position, travel), velocity};
}

Quat vr_spin(const VrAir *air, Quat rotation, Vec3 spin)
{
    Vec3 turn = vec3_scale(spin, air->step);
    if (air->formula == VR_FLIGHT_UNREAL) {
        return quat_nudge(rotation, turn);
    }
    return quat_normalize(quat_multiply(quat_exp(turn), rotation));
}

/* The straight step gains height for nothing, which the speed must pay for. An engine's speed is
 * that of half a step earlier, so half of the gain is made up for already. */
double vr_rebound_speed(const VrParams *params, double closing_speed, double bounce, double pull)
{
    double lag = params->physics_flight == VR_FLIGHT_EXACT ? 0 : pull / 2;
    double excess = pull - lag;
    double kept = bounce * bounce * closing_speed * (closing_speed + 2 * lag);
    return sqrt(kept + excess * excess) - excess;
}

Vec3 vr_flight_bulge(const VrParams *params, Vec3 velocity_before, Vec3 velocity_after)
{
    if (params->physics_flight != VR_FLIGHT_EXACT) {
        return VEC3_ZERO;
    }
    return vec3_scale(vec3_sub(velocity_before, velocity_after), 1 / (8 * params->physics_rate));
}
