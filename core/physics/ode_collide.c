#include "core/model/memory.h"
#include "core/physics/ode.h"

#include <ode/ode.h>

enum { SHAPE_KINDS = VR_PLANE + 1 };

struct VrCollisionScratch {
    dGeomID first[SHAPE_KINDS], second[SHAPE_KINDS];
};

static void create_geoms(dGeomID geoms[SHAPE_KINDS])
{
    geoms[VR_SPHERE] = dCreateSphere(NULL, 1);
    geoms[VR_CAPSULE] = dCreateCapsule(NULL, 1, 1);
    geoms[VR_BOX] = dCreateBox(NULL, 1, 1, 1);
    geoms[VR_PLANE] = dCreatePlane(NULL, 0, 1, 0, 0);
}

VrCollisionScratch *vr_collision_scratch_new(void)
{
    dAllocateODEDataForThread(dAllocateFlagBasicData);
    VrCollisionScratch *scratch = vr_allocate(1, sizeof *scratch);
    create_geoms(scratch->first);
    create_geoms(scratch->second);
    return scratch;
}

void vr_collision_scratch_free(VrCollisionScratch *scratch)
{
    for (int kind = 0; kind < SHAPE_KINDS; kind++) {
        dGeomDestroy(scratch->first[kind]);
        dGeomDestroy(scratch->second[kind]);
    }
    free(scratch);
}

static void set_axes(dGeomID geom, Vec3 x, Vec3 y, Vec3 z)
{
    const dMatrix3 rotation = {x.x, y.x, z.x, 0, x.y, y.y, z.y, 0, x.z, y.z, z.z, 0};
    dGeomSetRotation(geom, rotation);
}

static dGeomID place_geom(dGeomID geoms[SHAPE_KINDS], VrPlaced placed, double growth)
{
    const VrShape *shape = placed.shape;
    Vec3 position = placed.pose->position;
    dGeomID geom = geoms[shape->kind];
    if (shape->kind == VR_PLANE) {
        dGeomPlaneSetParams(geom, 0, 1, 0, position.y);
        return geom;
    }
    dGeomSetPosition(geom, position.x, position.y, position.z);
    if (shape->kind == VR_SPHERE) {
        dGeomSphereSetRadius(geom, shape->radius + growth);
        return geom;
    }
    Axes axes = quat_axes(placed.pose->rotation);
    Vec3 half = shape->half_extents;
    if (shape->kind == VR_BOX) {
        dGeomBoxSetLengths(geom, 2 * (half.x + growth), 2 * (half.y + growth),
                           2 * (half.z + growth));
        set_axes(geom, axes.right, axes.up, axes.forward);
    } else {
        dGeomCapsuleSetParams(geom, shape->radius + growth, 2 * half.y);
        set_axes(geom, axes.forward, axes.right, axes.up); /* ODE's capsules lie along Z. */
    }
    return geom;
}

/* With room for fewer than eight contacts, ODE would choose among a box's with libm's atan2. */
static int collide_geoms(dGeomID first, dGeomID second, double margin, VrContact *contacts)
{
    dContactGeom found[VR_MAX_PAIR_CONTACTS];
    int found_count = dCollide(first, second, VR_MAX_PAIR_CONTACTS, found, sizeof found[0]);
    int count = 0;
    for (int i = 0; i < found_count; i++) {
        Vec3 normal = {found[i].normal[0], found[i].normal[1], found[i].normal[2]};
        if (fabs(vec3_length_squared(normal) - 1) < 1e-3) { /* Coincident shapes may have none. */
            contacts[count].point = (Vec3){found[i].pos[0], found[i].pos[1], found[i].pos[2]};
            contacts[count].normal = normal;
            contacts[count++].depth = found[i].depth - margin;
        }
    }
    return count;
}

/* ODE gives a capsule one contact with a box, on which it would rock for ever. */
static bool both_caps_touch(VrCollisionScratch *scratch, VrPlaced capsule, dGeomID box,
                            double margin, VrContact *contacts)
{
    VrShape cap = vr_sphere(capsule.shape->radius);
    VrContact found[VR_MAX_PAIR_CONTACTS + 1];
    for (int end = 0; end < 2; end++) {
        Vec3 offset = vec3_scale(capsule.shape->half_extents, end ? 1 : -1);
        Pose centre = {pose_point(*capsule.pose, offset), QUAT_IDENTITY};
        dGeomID sphere = place_geom(scratch->first, (VrPlaced){&cap, &centre}, margin);
        if (collide_geoms(sphere, box, margin, &found[end]) == 0) {
            return false;
        }
    }
    contacts[0] = found[0];
    contacts[1] = found[1];
    return true;
}

int vr_collide(VrCollisionScratch *scratch, VrPlaced first, VrPlaced second, double margin,
               VrContact contacts[VR_MAX_PAIR_CONTACTS])
{
    bool swapped = first.shape->kind == VR_BOX && second.shape->kind == VR_CAPSULE;
    VrPlaced grown = swapped ? second : first;
    VrPlaced other = swapped ? first : second;
    dGeomID other_geom = place_geom(scratch->second, other, 0);
    int count =
        collide_geoms(place_geom(scratch->first, grown, margin), other_geom, margin, contacts);
    if (count == 1 && grown.shape->kind == VR_CAPSULE && other.shape->kind == VR_BOX &&
        both_caps_touch(scratch, grown, other_geom, margin, contacts)) {
        count = 2;
    }
    for (int i = 0; swapped && i < count; i++) {
        contacts[i].normal = vec3_scale(contacts[i].normal, -1);
    }
    return count;
}
