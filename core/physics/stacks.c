#include "core/physics/stacks.h"

#include "core/physics/impulse.h"

#include <stdlib.h>

/* A contact bears a body if its normal rises at least this much. */
#define LEAST_RISE 0.5

static int compare_footings(const void *first, const void *second)
{
    const VrFooting *a = first;
    const VrFooting *b = second;
    if (a->height != b->height) {
        return a->height < b->height ? -1 : 1;
    }
    if (a->item != b->item) {
        return a->item < b->item ? -1 : 1;
    }
    return (a->contact > b->contact) - (a->contact < b->contact);
}

static void add_footing(VrWorkspace *workspace, VrItem *item, const VrItem *base,
                        const VrContact *contact, double sign)
{
    double height = item->pose.position.y;
    bool bears = !base || (sign * contact->normal.y > LEAST_RISE && base->pose.position.y < height);
    if (bears && !item->chasing) {
        *VR_APPEND(workspace->footings) = (VrFooting){height, item, base, contact, sign};
    }
}

static void list_footings(VrWorkspace *workspace, int first_body)
{
    const VrBody *bodies = workspace->bodies.at;
    workspace->footings.count = 0;
    for (int index = first_body; index != VR_NONE; index = bodies[index].next_in_island) {
        const VrBody *body = &bodies[index];
        for (size_t i = 0; i < body->contact_count; i++) {
            const VrContact *contact = &workspace->contacts.at[body->first_contact + i];
            VrItem *other =
                contact->other_body == VR_NONE ? NULL : bodies[contact->other_body].item;
            add_footing(workspace, body->item, other, contact, 1);
            if (other) {
                add_footing(workspace, other, body->item, contact, -1);
            }
        }
    }
}

static VrContact as_fixed_contact(const VrFooting *footing)
{
    VrContact contact = *footing->contact;
    contact.normal = vec3_scale(contact.normal, footing->normal_sign);
    if (footing->base) {
        contact.surface_velocity = vr_point_velocity(footing->base, contact.point);
    }
    return contact;
}

void vr_firm_up_island(VrWorkspace *workspace, int first_body)
{
    list_footings(workspace, first_body);
    if (workspace->footings.count == 0) {
        return;
    }
    VrFooting *footing = workspace->footings.at;
    const VrFooting *end = footing + workspace->footings.count;
    qsort(footing, workspace->footings.count, sizeof *footing, compare_footings);
    while (footing < end) {
        VrItem *item = footing->item;
        VrContact contacts[VR_MAX_LONE_CONTACTS];
        size_t count = 0;
        for (; footing < end && footing->item == item; footing++) {
            if (count < VR_MAX_LONE_CONTACTS) {
                contacts[count++] = as_fixed_contact(footing);
            }
        }
        vr_solve_lone_body(item, contacts, count);
    }
}
