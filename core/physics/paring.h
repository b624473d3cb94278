/* Sweeping a body against what it already touches. The solver holds it off only at the points that
 * touch now, and another corner may swing in. */
#pragma once

#include "core/geometry/sweep.h"
#include "core/model/item.h"

/* Pares down the shape of `way` until it starts clear of the other thing. Returns false if the pair
 * is left to the solver alone. `other` is NULL for a fixed thing. */
bool vr_pare_if_touching(const VrItem *item, VrSweep *way, const VrItem *other,
                         const VrSweep *other_way);

/* How far to lift a body whose pared shape was stopped. Otherwise one that is stopped in every tick
 * would sink a little deeper each time. */
double vr_excess_depth(const VrShape *whole, const VrShape *pared);
