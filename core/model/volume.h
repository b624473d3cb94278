/* A region that nothing collides with. */
#pragma once

#include "core/geometry/distance.h"
#include "core/model/words.h"

#define VR_VOLUME_WORDS(WORD) \
    WORD(VR_HIDDEN, "hidden") \
    WORD(VR_BLIND, "blind") WORD(VR_SITE, "site") WORD(VR_BUTTON, "button")
typedef enum { VR_VOLUME_WORDS(VR_WORD_ENUMERATOR) } VrVolumeKind;

/* A building that a palette offers. */
typedef struct {
    const char *name;
    Vec3 size;
} VrDesign;

typedef struct {
    const char *id;
    VrVolumeKind kind;
    VrShape shape;
    Pose pose;               /* a button's is in the room */
    bool inverted;           /* of a blind volume */
    const char *job;         /* of a site */
    const VrDesign *designs; /* of a button: at least one */
    int design_count;
} VrVolume;

/* 0 or less for a point inside. */
static inline double vr_distance_to_shape(Vec3 point, const VrShape *shape, const Pose *pose)
{
    const VrShape dot = vr_sphere(0);
    return vr_distance(&dot, &(Pose){point, QUAT_IDENTITY}, shape, pose).distance;
}

static inline bool vr_volume_holds(const VrVolume *volume, Vec3 point)
{
    return vr_distance_to_shape(point, &volume->shape, &volume->pose) <= 0;
}
