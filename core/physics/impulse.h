/* Impulses on one body, per kilogram of it. */
#pragma once

#include "core/physics/contact.h"

enum { VR_MAX_LONE_CONTACTS = 12 };

void vr_apply_impulse(VrItem *item, Vec3 impulse, Vec3 point);

/* Solves the contacts of a body of any shape that touches only fixed things. It is the commonest
 * case by far, and ODE takes ten times as long over it. Returns false, and changes nothing, if it
 * finds no solution soon, as for a body that is wedged. */
bool vr_solve_lone_body(VrItem *item, const VrContact *contacts, size_t count);
