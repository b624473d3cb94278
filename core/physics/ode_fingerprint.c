#include "core/physics/fingerprint.h"

#include "core/math/scalar.h"

#include <ode/ode.h>
#include <xxhash.h>

enum { STEPS = 6, MAX_CONTACTS = 8 };

typedef struct {
    dWorldID world;
    dJointGroupID joints;
    dBodyID body;
    dGeomID box, floor;
} Probe;

/* A tilted box, sliding and spinning with one edge in another. */
static Probe start_probe(void)
{
    Probe probe = {.world = dWorldCreate(),
                   .joints = dJointGroupCreate(0),
                   .box = dCreateBox(NULL, 0.3, 0.5, 0.7),
                   .floor = dCreateBox(NULL, 9, 1, 9)};
    probe.body = dBodyCreate(probe.world);
    dWorldSetGravity(probe.world, 0, -9.81, 0);
    dWorldSetCFM(probe.world, 1e-4);
    dWorldSetQuickStepNumIterations(probe.world, 8); /* From the ninth, it draws random numbers. */
    dGeomSetBody(probe.box, probe.body);
    dBodySetPosition(probe.body, 0.1, 0.73, 0.2);
    dBodySetQuaternion(probe.body, (dQuaternion){0.9, 0.03, 0.4, 0.02});
    dBodySetLinearVel(probe.body, 1.1, -0.7, 0.3);
    dBodySetAngularVel(probe.body, 0.3, 1.7, -0.9);
    return probe;
}

static void end_probe(const Probe *probe)
{
    dGeomDestroy(probe->box);
    dGeomDestroy(probe->floor);
    dJointGroupDestroy(probe->joints);
    dWorldDestroy(probe->world);
}

static void step_probe(const Probe *probe, int (*step)(dWorldID world, dReal time))
{
    dContactGeom points[MAX_CONTACTS];
    int count = dCollide(probe->box, probe->floor, MAX_CONTACTS, points, sizeof *points);
    for (int index = 0; index < count; index++) {
        const dContact contact = {.surface = {.mode = dContactApprox1, .mu = 0.6},
                                  .geom = points[index]};
        dJointAttach(dJointCreateContact(probe->world, probe->joints, &contact), probe->body, NULL);
    }
    step(probe->world, 0.011);
    dJointGroupEmpty(probe->joints);
}

static uint64_t add_own_arithmetic(uint64_t hash, double x, double y)
{
    const double results[] = {x * y - y * 0.3, vr_sincos(x).sin, vr_atan2(x, y), vr_exp(y)};
    return XXH3_64bits_withSeed(results, sizeof results, hash);
}

uint64_t vr_arithmetic_fingerprint(void)
{
    Probe probe = start_probe();
    uint64_t hash = 0;
    for (int step = 0; step < STEPS; step++) {
        step_probe(&probe, step % 2 ? dWorldQuickStep : dWorldStep);
        const dReal *spin = dBodyGetAngularVel(probe.body);
        hash = XXH3_64bits_withSeed(dBodyGetPosition(probe.body), 3 * sizeof(dReal), hash);
        hash = XXH3_64bits_withSeed(spin, 3 * sizeof(dReal), hash);
        hash = add_own_arithmetic(hash, spin[0], spin[1]);
    }
    end_probe(&probe);
    return hash;
}
