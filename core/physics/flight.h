/* The motion of whatever touches nothing, by the formula of the engine in `physics.flight`. */
#pragma once

#include "core/model/item.h"
#include "core/model/params.h"

typedef struct {
    int formula;
    double step; /* s */
    double gravity;
    double drag, angular_drag;
    double max_spin;
} VrAir;

/* How an item of this kind flies under `gravity`. */
VrAir vr_air(const VrParams *params, VrKind kind, double gravity);

/* One step of gravity and drag, without moving. */
Vec3 vr_accelerate(const VrAir *air, Vec3 velocity);
Vec3 vr_damp_spin(const VrAir *air, Vec3 spin);

/* One whole step. */
VrFlight vr_fly(const VrAir *air, VrFlight flight);
Quat vr_spin(const VrAir *air, Quat rotation, Vec3 spin);

/* The speed at which to leave a surface for one straight step, so as to rise to `bounce` squared
 * times the fall. `pull` is the speed that gravity adds toward the surface in a step. */
double vr_rebound_speed(const VrParams *params, double closing_speed, double bounce, double pull);

/* How far the middle of a step is off the straight line. Engines move in straight steps. */
Vec3 vr_flight_bulge(const VrParams *params, Vec3 velocity_before, Vec3 velocity_after);
