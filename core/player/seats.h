/* One piece on top of another: a flag on a tower, or a settler on a dino. */
#pragma once

#include "core/physics/items.h"

/* NULL if it carries none. One that a hand has just lifted off no longer counts. */
static inline VrItem *vr_rider(const VrRun *run, const VrItem *base)
{
    VrItem *rider = vr_item(run, base->piece.rider);
    return rider && rider->motion == VR_STUCK ? rider : NULL;
}

/* Whether physics moves it and nothing holds it. */
static inline bool vr_is_loose(const VrItem *item)
{
    return vr_is_moving(item) && !item->chasing && item->holder == VR_NO_HAND;
}

/* The centre of the top of a shape, as it stands now. */
Vec3 vr_top_of(const VrShape *shape, const Pose *pose);

/* The free item of that kind right under a loose one; NULL if there is none. */
VrItem *vr_seat_under(const VrRun *run, const VrItem *item, VrKind kind);

/* Stands the rider on the base, where it stays until something takes it. */
void vr_seat(VrRun *run, VrItem *rider, VrItem *base);

/* At the tick's end: riders go where their bases went, unless the two were parted. */
void vr_carry_riders(VrRun *run);
