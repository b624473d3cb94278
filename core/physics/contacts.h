/* Finds what the moving bodies touch, wakes it, and groups them into islands. */
#pragma once

#include "core/physics/workspace.h"

/* Fills the workspace's bodies and contacts, and adds a strike for each body that runs into
 * something. Each island is chained from its earliest body, whose `island` is itself. */
void vr_find_contacts(VrRun *run);

/* Whether `item`, which physics moves, collides with the item `other`. */
bool vr_items_collide(const VrRun *run, const VrItem *item, const VrItem *other);

/* Two solid things this near are left to the contact solver. `other` is NULL for a fixed one. */
double vr_pair_margin(const VrItem *item, const VrItem *other);
