/* The name of anything in a run. It outlives the thing, so events and attempts can keep it. */
#pragma once

#include "core/model/scene.h"

typedef enum {
    VR_NOTHING,
    VR_THING_DEVICE, /* index: a VrDevice */
    VR_THING_RIG,
    VR_THING_SOLID,       /* index: into the scene's solids */
    VR_THING_TARGET,      /* index: into the scene's targets */
    VR_THING_ITEM,        /* index: into the scene's items; `copy` from 2 for refills */
    VR_THING_MADE,        /* index: a VrKind; `copy` from 1. Arrows from a bow, for example */
    VR_THING_FOLLOWER,    /* index: the hand */
    VR_THING_VOLUME,      /* index: into the scene's volumes */
    VR_THING_LIGHT,       /* index: into the scene's lights */
    VR_THING_ANCHOR,      /* index: the hand that holds the table */
    VR_THING_RETICLE,     /* index: the hand */
    VR_THING_RAW_RETICLE, /* the same, before smoothing and snapping */
} VrThingClass;

typedef struct {
    VrThingClass class;
    int index;
    int copy;
} VrThing;

static inline bool vr_same_thing(VrThing a, VrThing b)
{
    return a.class == b.class && a.index == b.index && a.copy == b.copy;
}

/* A thing's id is this, followed by "#" and its `copy` if that is above 0. */
const char *vr_thing_stem(const VrScene *scene, VrThing thing);

static inline VrThing vr_volume_name(int volume)
{
    return (VrThing){VR_THING_VOLUME, volume, 0};
}

/* An id in the two parts by which it sorts, so that "axe#9" comes before "axe#10". */
typedef struct {
    const char *stem;
    int copy;
} VrId;

static inline VrId vr_id(const VrScene *scene, VrThing thing)
{
    return (VrId){vr_thing_stem(scene, thing), thing.copy};
}

int vr_compare_ids(VrId a, VrId b);
