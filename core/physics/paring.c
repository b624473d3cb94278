#include "core/physics/paring.h"

#include "core/physics/contacts.h"

/* In one tick a fast body sinks into what it touches by at most this share of its inner radius. */
#define SINKING_SHARE 0.25

bool vr_pare_if_touching(const VrItem *item, VrSweep *way, const VrItem *other,
                         const VrSweep *other_way)
{
    if (!vr_is_solid(item)) {
        return true;
    }
    double gap = vr_distance(&way->shape, &way->from, &other_way->shape, &other_way->from).distance;
    /* A little under the margin, so that whatever counts as touching surely has a contact. */
    if (gap >= 0.9 * vr_pair_margin(item, other)) {
        return true;
    }
    if (way->shape.kind == VR_SPHERE || (other && (item->chasing || other->chasing))) {
        return false;
    }
    double thickness = vr_inner_radius(&way->shape);
    double paring = vr_max(-gap, 0) + SINKING_SHARE * thickness;
    if (paring < thickness) {
        way->shape = vr_shape_pared(way->shape, paring);
        return true;
    }
    way->shape = vr_sphere(0);
    double room =
        vr_distance(&way->shape, &way->from, &other_way->shape, &other_way->from).distance;
    way->shape.radius = room / 2;
    return room > 4 * VR_TOUCH_DISTANCE;
}

double vr_excess_depth(const VrShape *whole, const VrShape *pared)
{
    double step = SINKING_SHARE * vr_inner_radius(whole);
    return vr_clamp(vr_inner_radius(whole) - vr_inner_radius(pared) - 2 * step, 0, 2 * step);
}
