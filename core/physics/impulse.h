/* Impulses on one body, per kilogram of it. */
#pragma once

#include "core/physics/contact.h"

void vr_apply_impulse(VrItem *item, Vec3 impulse, Vec3 point);

/* Solves the only contact of a body of any shape with a fixed thing, in closed form. It is the
 * commonest case by far, and ODE takes ten times as long over it. */
void vr_solve_lone_contact(VrItem *item, const VrContact *contact);
