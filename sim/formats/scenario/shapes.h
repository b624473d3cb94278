/* The keys that give a thing its shape. */
#pragma once

#include "sim/formats/scenario/keys.h"

/* Zero sizes are those that are not given. */
typedef struct {
    int kind; /* a VrShapeKind, or VR_NONE */
    Vec3 size;
    double radius, height;
} ShapeDraft;

#define NO_SHAPE ((ShapeDraft){.kind = VR_NONE})

extern const char *const shape_names[];
extern const char *const finite_shape_names[]; /* without the plane */

/* For a draft with a ShapeDraft named `shape`. */
/* clang-format off */
#define SHAPE_KEYS(Draft, names, otherwise) \
    {"shape",  KEY_WORD,   offsetof(Draft, shape.kind), .words = (names), .fallback = (otherwise), .meaning = "Its shape; if left out, the one that its size keys belong to"}, \
    {"size",   KEY_VECTOR, offsetof(Draft, shape.size),   SIZE_RANGE, .meaning = "A box's full extents"}, \
    {"radius", KEY_NUMBER, offsetof(Draft, shape.radius), SIZE_RANGE, .meaning = "A sphere's or a capsule's radius"}, \
    {"height", KEY_NUMBER, offsetof(Draft, shape.height), SIZE_RANGE, .meaning = "A capsule's length along its own Y, with both caps"}
/* clang-format on */

/* Leaves `shape` as it is, and the draft's kind VR_NONE, if none of the keys is given. */
bool finish_shape(const Place *place, ShapeDraft *draft, VrShape *shape, GError **error);

/* The same for a thing that must have a shape, which may be a plane unless `turn` tilts it. */
bool finish_placed_shape(const Place *place, ShapeDraft *draft, Quat turn, VrShape *shape,
                         GError **error);

/* A change of shape takes away the inherited sizes that the new shape has no use for. */
void adapt_shape(cJSON *inherited, const cJSON *changes);
