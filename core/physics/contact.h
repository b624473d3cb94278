/* What the contact search hands to the solvers. */
#pragma once

#include "core/model/item.h"

/* A moving solid item, for one tick. */
typedef struct {
    VrItem *item;
    size_t first_contact, contact_count; /* those of which it is the first body */
    int island;                          /* a body of its island that comes no later */
    int next_in_island;                  /* or VR_NONE */
    int solver_index;
} VrBody;

typedef struct {
    int other_body; /* VR_NONE for a part of the world or a target */
    Vec3 point;
    Vec3 normal;           /* the way that the first body is pushed */
    double depth;          /* negative while there is still a gap */
    Vec3 surface_velocity; /* of a target */
    double parting_speed;  /* the least speed along the normal once the contact is solved */
    double friction;
} VrContact;

/* A contact, seen from the body that it holds up. */
typedef struct {
    double height; /* of that body */
    VrItem *item;
    const VrItem *base; /* NULL for a fixed thing */
    const VrContact *contact;
    double normal_sign;
} VrFooting;

enum { VR_MAX_PAIR_CONTACTS = 8 };

#define VR_MAX_CONTACT_MARGIN 0.001 /* m */

/* Solid bodies this near are in contact. Without such a margin, contacts would flicker. */
static inline double vr_contact_margin(const VrShape *shape)
{
    return vr_clamp(0.005 * vr_inner_radius(shape), 1e-6, VR_MAX_CONTACT_MARGIN);
}

/* A body that moves no farther than this in a tick is caught by the next tick's contacts. */
static inline double vr_safe_step(const VrShape *shape)
{
    return vr_inner_radius(shape);
}
